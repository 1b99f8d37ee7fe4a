import { Badge, counted, useKept } from "@cuewire/dashboard";
import type { Fixture } from "@cuewire/grandma2-core";
import type { VNode } from "preact";

const SIZE = 512;
const ROW = 32;

/** Neighbouring addresses in one row of the map that the same fixtures take. */
interface Run {
  first: number;
  length: number;
  fixtures: Fixture[];
}

/** For each universe, who is at each address, from 0. */
function occupy(fixtures: readonly Fixture[]): Map<number, Fixture[][]> {
  const universes = new Map<number, Fixture[][]>();
  for (const fixture of fixtures) {
    const { universe, address, footprint } = fixture;
    if (universe === null || address === null) continue;
    const slots = universes.get(universe) ?? Array.from({ length: SIZE }, (): Fixture[] => []);
    universes.set(universe, slots);
    for (const slot of slots.slice(address - 1, address - 1 + (footprint ?? 1))) slot.push(fixture);
  }
  return new Map([...universes].sort(([a], [b]) => a - b));
}

function runsOf(slots: readonly Fixture[][]): Run[] {
  const runs: Run[] = [];
  slots.forEach((fixtures, slot) => {
    const last = runs.at(-1);
    const same = last?.fixtures.length === fixtures.length && fixtures.every((each, at) => each === last.fixtures[at]);
    if (last && same && slot % ROW > 0) last.length += 1;
    else runs.push({ first: slot + 1, length: 1, fixtures });
  });
  return runs.filter(({ fixtures }) => fixtures.length > 0);
}

function Band({ run: { first, length, fixtures }, picked }: { run: Run; picked: boolean }): VNode {
  const overlap = fixtures.length > 1;
  const names = fixtures.map(({ id, name }) => `${id} ${name}`).join(" and ");
  const label = `${overlap ? "Overlap at " : ""}${first}${length > 1 ? ` to ${first + length - 1}` : ""}: ${names}`;
  const place = { gridRow: String(Math.ceil(first / ROW)), gridColumn: `${((first - 1) % ROW) + 2} / span ${length}` };
  const id = fixtures[0]?.id ?? "";
  return (
    <li
      class={overlap ? "band overlap" : picked ? "band" : "band faint"}
      style={place}
      title={label}
      aria-label={label}
    >
      {overlap ? "!" : id.length <= length * 2 && id}
    </li>
  );
}

/** `picked` are the fixtures that pass the filter. */
export function Universes({ fixtures, picked }: { fixtures: readonly Fixture[]; picked: Set<Fixture> }): VNode | null {
  const [chosen, setChosen] = useKept("universe", 0);
  const universes = occupy(fixtures);
  const overlaps = (number: number): boolean => Boolean(universes.get(number)?.some(({ length }) => length > 1));
  const numbers = [...universes.keys()];
  const open = universes.has(chosen) ? chosen : (numbers.find(overlaps) ?? numbers[0]);
  const slots = universes.get(open ?? 0);
  if (!slots) return null;
  return (
    <>
      <div class="row">
        {numbers.map((number) => (
          <button key={number} type="button" aria-pressed={number === open} onClick={() => setChosen(number)}>
            Universe {number} {overlaps(number) && <Badge tone="bad">overlap</Badge>}
          </button>
        ))}
      </div>
      <ul class="dmx-map" aria-label={`Map of universe ${open}`}>
        {Array.from({ length: SIZE / ROW }, (_, row) => (
          <li key={`row ${row}`} class="dmx-row" style={{ gridRow: String(row + 1) }} aria-hidden="true">
            {row * ROW + 1}
          </li>
        ))}
        {runsOf(slots).map((run) => (
          <Band key={run.first} run={run} picked={run.fixtures.some((fixture) => picked.has(fixture))} />
        ))}
      </ul>
      <p class="muted">
        {counted(slots.filter(({ length }) => length > 0).length, "address", "addresses")} of {SIZE} in use. Each band
        is a fixture, with its ID; an overlap is hatched and marked “!”.
      </p>
    </>
  );
}
