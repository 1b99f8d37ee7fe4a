import {
  Badge,
  type Column,
  counted,
  holdsWords,
  JournalTable,
  Notice,
  Panel,
  Reading,
  SearchField,
  Table,
  useKept,
  useRead,
  useShell,
  Warnings,
} from "@cuewire/dashboard";
import type { JournalRecord } from "@cuewire/safety-core";
import type { CueRow } from "@cuewire/zeros-core";
import type { VNode } from "preact";
import type { Health } from "../types.js";

function numberOf({ cue, playback, macro, row }: CueRow): string {
  if (macro !== undefined) return `Macro ${macro}`;
  if (cue !== undefined) return `Cue ${cue}`;
  return playback === undefined ? `Row ${row}` : `Playback ${playback}`;
}

const COLUMNS: Column<CueRow>[] = [
  {
    title: "Number",
    kind: "tight",
    cell: (row) => (
      <>
        <strong>{numberOf(row)}</strong>
        {row.cue !== undefined && Number(row.playback) > 0 && <small>playback {row.playback}</small>}
      </>
    ),
  },
  {
    title: "Name",
    cell: ({ name, description, problem }) => (
      <>
        {name} {problem && <Badge tone="warn">cannot be fired</Badge>}
        {description && <small>{description}</small>}
        {problem && <small>{problem}</small>}
      </>
    ),
  },
  { title: "Notes", cell: ({ notes }) => <span class="muted">{notes}</span> },
  { title: "Page", kind: "number", cell: ({ page }) => page },
];

function CueSheet(): VNode {
  const [search, setSearch] = useKept("cue search", "");
  const sheet = useRead<{ rows: CueRow[] }>("list_cues", {}, { everyMs: 3000 });
  return (
    <Panel
      title="Cue sheet"
      note={`Your own file, not read from the desk${sheet.data ? `: ${counted(sheet.data.rows.length, "row")}` : ""}`}
      controls={<SearchField label="Search the sheet" value={search} onChange={setSearch} />}
    >
      <Reading of={sheet} expected={["no_cue_sheet"]}>
        {({ rows }) => (
          <Table
            label="Cues"
            columns={COLUMNS}
            rows={rows.filter((row) => holdsWords(search, [numberOf(row), row.name, row.description, row.notes]))}
            empty="No row matches."
          />
        )}
      </Reading>
    </Panel>
  );
}

function Sent(): VNode {
  const journal = useRead<{ entries: JournalRecord[] }>("get_command_journal", { limit: 30 }, { everyMs: 1000 });
  return (
    <Panel title="What was sent" note="Not the desk's state: a ZerOS desk never answers.">
      <Reading of={journal}>
        {({ entries }) => <JournalTable brief records={entries} empty="Nothing has been sent." />}
      </Reading>
    </Panel>
  );
}

export function Cues(): VNode {
  const { data: health, warnings } = useShell<Health>().probe;
  return (
    <>
      {health && !["connected", "unknown"].includes(health.status) && <Notice tone="bad">{health.detail}</Notice>}
      <Warnings of={warnings} />
      <div class="columns wide-first">
        <CueSheet />
        <Sent />
      </div>
    </>
  );
}
