import {
  ActionResult,
  Badge,
  Change,
  type Column,
  clockTime,
  counted,
  dateAndTime,
  Empty,
  Headline,
  Panel,
  Reading,
  Select,
  Table,
  useAction,
  useKept,
  useRead,
} from "@cuewire/dashboard";
import type { ShowChange } from "@cuewire/grandma2-core";
import type { VNode } from "preact";

const TOOL = "ma2_snapshot_show";
/** The page takes only this one, so that it never replaces a baseline of the assistant's. */
const OWN_BASELINE = "dashboard";

type Attributed = ShowChange & { journal_id?: string };

interface Baseline {
  name: string;
  saved_at: string;
}

interface Comparison extends Baseline {
  objects: number;
  not_compared: string;
  changes: Attributed[];
}

const COLUMNS: Column<Attributed>[] = [
  {
    title: "Object",
    cell: ({ object, name }) => (
      <>
        {object}
        {name && <small>{name}</small>}
      </>
    ),
  },
  {
    title: "Change",
    cell: ({ change, fields }) =>
      fields ? (
        Object.entries(fields).map(([title, { before, after }]) => (
          <div key={title}>
            {title}: <Change from={before} to={after} />
          </div>
        ))
      ) : (
        <Badge tone={change === "removed" ? "bad" : "info"}>{change}</Badge>
      ),
  },
  {
    title: "Made",
    kind: "tight",
    cell: ({ journal_id }) => (
      <>
        {journal_id ? "Through Cuewire" : "Probably at the desk"}
        <small>{journal_id ?? "no Cuewire write names it"}</small>
      </>
    ),
  },
];

function Watch({ name }: { name: string }): VNode {
  const comparison = useRead<Comparison>(TOOL, { action: "compare", name }, { everyMs: 3000 });
  return (
    <Reading of={comparison}>
      {({ changes, objects, saved_at, not_compared }) => (
        <>
          <Headline
            tone={changes.length > 0 ? "warn" : "good"}
            title={changes.length > 0 ? `Diverged: ${counted(changes.length, "change")}` : "In sync"}
          >
            {counted(objects, "object")} checked at {clockTime(comparison.at ?? 0)}. Baseline taken{" "}
            {dateAndTime(saved_at)}.
          </Headline>
          {changes.length > 0 && <Table label="Changes" columns={COLUMNS} rows={changes} />}
          <p class="muted">
            <strong>Not compared.</strong> {not_compared}
          </p>
        </>
      )}
    </Reading>
  );
}

export function Divergence(): VNode {
  const [chosen, setChosen] = useKept("baseline", OWN_BASELINE);
  const listing = useRead<{ snapshots: Baseline[] }>(TOOL, { action: "list" }, { everyMs: 5000 });
  const take = useAction(TOOL);
  const baselines = listing.data?.snapshots ?? [];
  const open = baselines.find(({ name }) => name === chosen) ?? baselines[0];

  const takeBaseline = async (): Promise<void> => {
    if ((await take.run({ action: "take", name: OWN_BASELINE })).ok) setChosen(OWN_BASELINE);
    listing.refresh();
  };
  return (
    <Panel
      title="Divergence watch"
      note={open && `Against the baseline “${open.name}”`}
      controls={
        <>
          {open && baselines.length > 1 && (
            <Select
              label="Baseline"
              value={open.name}
              onChange={setChosen}
              options={baselines.map(({ name }) => [name, name] as const)}
            />
          )}
          <button type="button" class={open ? undefined : "primary"} disabled={take.busy} onClick={takeBaseline}>
            {take.busy ? "Reading the show…" : open ? "Take a new baseline" : "Take a baseline"}
          </button>
        </>
      }
    >
      <ActionResult of={take.result} />
      <Reading of={listing}>
        {() =>
          open ? (
            <Watch key={open.saved_at} name={open.name} />
          ) : (
            <Empty>Take a baseline, and see here what changes in the show afterwards.</Empty>
          )
        }
      </Reading>
    </Panel>
  );
}
