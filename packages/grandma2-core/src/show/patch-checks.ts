import { matchesGlob } from "@cuewire/safety-core";
import { type Examination, type Finding, problem } from "./findings.js";
import { type Fixture, fixtureLabel, OTHER_ADDRESSES, type Patch } from "./patch.js";

/** A block of fixtures that the rig should have. */
export interface ExpectedFixtures {
  /** Any part of the type's name and mode, letter case aside. */
  type: string;
  count: number;
  /** The block's ids run on from this one. */
  first_id?: number | undefined;
  /** The address of the fixture `first_id`, as `universe.address`. */
  patch?: string | undefined;
}

interface Span {
  fixture: Fixture;
  universe: number;
  first: number;
  last: number;
}

const UNIVERSE_SIZE = 512;

const named = (fixture: Fixture): string => `${fixtureLabel(fixture)} "${fixture.name}"`;
const addresses = ({ universe, first, last }: Span): string =>
  first === last ? `${universe}.${first}` : `${universe}.${first} to ${universe}.${last}`;

/** Says so when the types count more fixtures than were listed. */
function unlisted({ fixtures, types }: Patch): string | undefined {
  const missing =
    types.reduce((sum, { used, footprint }) => sum + (footprint === 0 ? 0 : (used ?? 0)), 0) -
    fixtures.filter(({ footprint }) => footprint !== 0).length;
  return missing > 0
    ? `The fixture types count ${missing} more fixtures than the console lists: perhaps multipatches, fixtures with no id, or those outside this user's world.`
    : undefined;
}

/** Fixtures that share an address, or run off the end of their universe. */
export function findOverlaps(patch: Patch): Examination {
  const { fixtures } = patch;
  const spans = fixtures
    .flatMap((fixture): Span[] => {
      const { universe, address: first, footprint } = fixture;
      if (universe === null || first === null || footprint === 0) return [];
      return [{ fixture, universe, first, last: first + (footprint ?? 1) - 1 }];
    })
    .sort((a, b) => a.universe - b.universe || a.first - b.first);

  const findings: Finding[] = [];
  // Each is compared with the one before that reaches furthest, so a pile on one address is not reported pair by pair.
  let furthest: Span | undefined;
  for (const span of spans) {
    const own = `${named(span.fixture)} (${addresses(span)})`;
    if (furthest?.universe !== span.universe) furthest = undefined;
    if (furthest && span.first <= furthest.last) {
      const other = `${named(furthest.fixture)} (${addresses(furthest)})`;
      findings.push(problem(`${own} overlaps ${other}.`, fixtureLabel(furthest.fixture), fixtureLabel(span.fixture)));
    }
    if (span.last > UNIVERSE_SIZE) findings.push(problem(`${own} runs past address 512.`, fixtureLabel(span.fixture)));
    if (!furthest || span.last > furthest.last) furthest = span;
  }
  const unsure = spans.filter(({ fixture }) => fixture.footprint === null || !/^\d+\.\d+$/.test(fixture.patch)).length;
  const unseen = unsure > 0 ? `The whole footprint of ${unsure} fixtures could not be worked out.` : undefined;
  return { examined: spans.length, findings, unseen: unseen ?? unlisted(patch), blindSpot: OTHER_ADDRESSES };
}

export function findUnpatched(patch: Patch): Examination {
  const { fixtures } = patch;
  const findings = fixtures
    .filter(({ address, footprint }) => address === null && footprint !== 0)
    .map((fixture) => problem(`${named(fixture)} has no DMX address.`, fixtureLabel(fixture)));
  return { examined: fixtures.length, findings, unseen: unlisted(patch) };
}

const isOfType = (fixture: Fixture, type: string): boolean => matchesGlob(`*${type}*`, fixture.type);

export function compareWithRig(fixtures: readonly Fixture[], rig: readonly ExpectedFixtures[]): Examination {
  const byId = new Map(fixtures.toReversed().map((fixture) => [fixture.id, fixture]));
  const findings = [...compareCounts(fixtures, rig), ...rig.flatMap((block) => compareBlock(byId, block))];
  return { examined: rig.length, findings };
}

function compareCounts(fixtures: readonly Fixture[], rig: readonly ExpectedFixtures[]): Finding[] {
  const wanted = new Map<string, { type: string; count: number; found: number }>();
  for (const { type, count } of rig) {
    wanted.set(type.toLowerCase(), { type, count: count + (wanted.get(type.toLowerCase())?.count ?? 0), found: 0 });
  }
  // A fixture counts once, for the closest name: "Mac Aura XB" is not also a "Mac Aura".
  const closestFirst = [...wanted.values()].sort((a, b) => b.type.length - a.type.length);
  const unexpected = new Map<string, number>();
  for (const fixture of fixtures) {
    const entry = closestFirst.find(({ type }) => isOfType(fixture, type));
    if (entry) entry.found += 1;
    else unexpected.set(fixture.type, (unexpected.get(fixture.type) ?? 0) + 1);
  }
  return [
    ...[...wanted.values()]
      .filter(({ count, found }) => count !== found)
      .map(({ type, count, found }) => problem(`Expected ${count} of "${type}"; the patch has ${found}.`)),
    ...[...unexpected].map(([type, count]) =>
      problem(`The patch has ${count} of "${type}", which the rig does not list.`),
    ),
  ];
}

function compareBlock(byId: ReadonlyMap<string, Fixture>, block: ExpectedFixtures): Finding[] {
  const { type, count, first_id: firstId, patch } = block;
  if (firstId === undefined) return [];
  const findings: Finding[] = [];
  for (let id = firstId; id < firstId + count; id++) {
    const fixture = byId.get(String(id));
    if (!fixture) findings.push(problem(`Fixture ${id} ("${type}") is missing.`, `Fixture ${id}`));
    else if (!isOfType(fixture, type)) {
      findings.push(problem(`${named(fixture)} is a "${fixture.type}", not a "${type}".`, fixtureLabel(fixture)));
    }
  }
  const first = byId.get(String(firstId));
  const [universe, address] = patch?.split(".").map(Number) ?? [];
  if (first && patch !== undefined && (first.universe !== universe || first.address !== address)) {
    findings.push(problem(`${named(first)} is at ${first.patch}, not ${patch}.`, fixtureLabel(first)));
  }
  return findings;
}
