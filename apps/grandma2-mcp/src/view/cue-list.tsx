import { type Column, counted, Panel, Reading, Table, useRead } from "@cuewire/dashboard";
import type { ObjectRow } from "@cuewire/grandma2-core";
import type { VNode } from "preact";

const COLUMNS: Column<ObjectRow>[] = [
  { title: "Cue", kind: "tight", cell: ({ id }) => <strong>{id}</strong> },
  {
    title: "Name",
    cell: ({ part }) => (
      <>
        {part?.Name}
        {part?.CMD && <small class="command">{part.CMD}</small>}
      </>
    ),
  },
  { title: "Trigger", kind: "tight", cell: ({ fields }) => `${fields.Trig ?? ""} ${fields.TrigTime ?? ""}` },
  { title: "Fade", kind: "number", cell: ({ part }) => part?.Fade },
  { title: "Delay", kind: "number", cell: ({ part }) => part?.Delay },
];

export function CueList({ title, sequence }: { title: string; sequence: number }): VNode {
  const cues = useRead<{ rows: ObjectRow[] }>("ma2_list_objects", { kind: "Cue", sequence }, { everyMs: 10_000 });
  return (
    <Panel title={title} note={cues.data && `${counted(cues.data.rows.length, "cue")} in sequence ${sequence}`}>
      <Reading of={cues}>
        {({ rows }) => (
          <Table label="Cues" columns={COLUMNS} rows={rows} empty="There is no such sequence, or it has no cues." />
        )}
      </Reading>
    </Panel>
  );
}
