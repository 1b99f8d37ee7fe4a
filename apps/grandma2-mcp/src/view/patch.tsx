import {
  Badge,
  type Column,
  counted,
  holdsWords,
  Panel,
  Reading,
  RefreshButton,
  SearchField,
  Table,
  useKept,
  useRead,
} from "@cuewire/dashboard";
import type { Fixture, ShowReport } from "@cuewire/grandma2-core";
import type { VNode } from "preact";
import { Report } from "./report.js";
import { Universes } from "./universes.js";

const EVERY = { everyMs: 30_000 };

const COLUMNS: Column<Fixture>[] = [
  { title: "ID", kind: "number", cell: ({ id }) => <strong>{id}</strong> },
  { title: "Name", cell: ({ name }) => name },
  { title: "Type", cell: ({ type }) => <span class="muted">{type}</span> },
  {
    title: "Address",
    kind: "number",
    cell: ({ universe, patch }) => (universe === null ? <Badge tone="warn">none</Badge> : patch),
  },
];

function countByType(fixtures: readonly Fixture[]): [string, number][] {
  const counts = new Map<string, number>();
  for (const { type } of fixtures) counts.set(type, (counts.get(type) ?? 0) + 1);
  return [...counts];
}

export function Patch(): VNode {
  const [search, setSearch] = useKept("patch search", "");
  const [chosenType, setType] = useKept<string | undefined>("fixture type", undefined);
  const patch = useRead<{ fixtures: Fixture[] }>("ma2_get_patch", {}, EVERY);
  const report = useRead<ShowReport>("ma2_check_show", { checks: ["overlaps", "unpatched"] }, EVERY);
  const fixtures = patch.data?.fixtures ?? [];
  const types = countByType(fixtures);
  const type = types.some(([name]) => name === chosenType) ? chosenType : undefined;
  const found = fixtures.filter(
    (each) => (type ?? each.type) === each.type && holdsWords(search, [each.id, each.name, each.type, each.patch]),
  );
  const refresh = (): void => {
    patch.refresh();
    report.refresh();
  };
  return (
    <div class="columns wide-first">
      <Panel title="DMX universes" controls={<RefreshButton of={{ refresh }} />}>
        <Reading of={report}>{(checked) => <Report of={checked} passed="No overlap, and all patched" />}</Reading>
        {patch.data && <Universes fixtures={fixtures} picked={new Set(found)} />}
      </Panel>
      <Panel
        title="Fixtures"
        note={patch.data && `${found.length} of ${counted(fixtures.length, "fixture")}`}
        controls={<SearchField label="Filter fixtures" value={search} onChange={setSearch} />}
      >
        <Reading of={patch}>
          {() => (
            <>
              <div class="row">
                {types.map(([name, count]) => (
                  <button
                    key={name}
                    type="button"
                    aria-pressed={name === type}
                    onClick={() => setType(name === type ? undefined : name)}
                  >
                    {name} <Badge>{count}</Badge>
                  </button>
                ))}
              </div>
              <Table label="Patch" columns={COLUMNS} rows={found} empty="No fixture matches." />
            </>
          )}
        </Reading>
      </Panel>
    </div>
  );
}
