import { type Filled, resolveFilled, sequenceOn } from "../address.js";
import type { Context } from "../desk.js";
import { fail } from "../errors.js";
import { fixtureId, fixtures, type Show, type ShowObject, type StoredValue, typeOf } from "../show.js";
import { type Clause, clauseOf, type Statement, type Token } from "../syntax.js";
import { anyone, each, programming, type Verbs } from "./verb.js";

const SELECTABLE = ["Fixture", "Channel", "Group", "Preset", "Sequence", "Cue", "Executor", "Effect", "World"];
/** As captured, selecting from these is no error when it finds nothing. */
const MAY_HOLD_NO_FIXTURES = ["Executor", "Sequence", "Effect"];
const NAMED_LEVELS: Readonly<Record<string, number>> = { Full: 100, Normal: 100, Zero: 0, Default: 0 };

export const isSelectable = ({ keyword }: Clause): boolean =>
  [...SELECTABLE, "FixtureType", "Selection"].includes(keyword);

function membersOf(show: Show, slot: Filled): string[] {
  const object: ShowObject | undefined = slot.kind === "Executor" ? sequenceOn(show, slot) : slot.object;
  if (object?.kind === "Fixture") return [fixtureId(object)];
  if (object?.kind === "FixtureType")
    return fixtures(show)
      .filter((each) => typeOf(show, each) === object)
      .map(fixtureId);
  const holders = object ? [object, ...object.children] : [];
  return object?.members ?? holders.flatMap(({ values }) => Object.keys(values ?? {}));
}

/** The fixtures in some objects. A `-` at the end of one clause takes the next away, as in `Group 1 - Fixture 3`. */
export function fixturesIn(context: Context, clauses: readonly Clause[], start: readonly string[] = []): string[] {
  const chosen = new Set(start);
  const cues = clauseOf(clauses, "Cue");
  let subtract = false;
  for (const clause of clauses) {
    if (isSelectable(clause) && (!cues || clause === cues)) {
      const slots = clause.keyword === "Selection" ? [] : resolveFilled(context, cues ? clauses : [clause]);
      const members = slots.flatMap((slot) => membersOf(context.desk.show, slot));
      for (const id of clause.keyword === "Selection" ? context.programmer.selection : members) {
        if (subtract) chosen.delete(id);
        else chosen.add(id);
      }
    }
    subtract = clause.operands.at(-1)?.text === "-";
  }
  return [...chosen];
}

/** As at the desk, fixtures join the selection until it has been given a value; then they start a new one. */
export function select(context: Context, clauses: readonly Clause[], filter?: readonly Clause[]): void {
  context.require("Playback");
  const { programmer } = context;
  const signed = clauses[0]?.keyword === "" && clauses[0].operands[0]?.type === "sign";
  const objects = clauses.filter(isSelectable);
  const mayBeEmpty = signed || objects.every(({ keyword }) => MAY_HOLD_NO_FIXTURES.includes(keyword));
  if (!mayBeEmpty && fixturesIn(context, objects).length === 0) fail(72);
  const keeps = signed || objects.length === 0 || !programmer.selectionUsed;
  const chosen = fixturesIn(context, clauses, keeps ? programmer.selection : []);
  const allowed = filter && new Set(fixturesIn(context, filter));
  programmer.selection = allowed ? chosen.filter((id) => allowed.has(id)) : chosen;
  programmer.selectionUsed = false;
}

function write(context: Context, valuesFor: (id: string, position: number) => Record<string, StoredValue>): void {
  const { desk, programmer } = context;
  const byId = new Map(fixtures(desk.show).map((fixture) => [fixtureId(fixture), fixture]));
  // `MAtricksInterleave 2.4` leaves the second fixture of every four.
  const [, column = 1, width = 1] = /^(\d+)\.(\d+)$/.exec(programmer.modes.MAtricksInterleave ?? "")?.map(Number) ?? [];
  programmer.selection.forEach((id, position) => {
    if (position % width !== column - 1) return;
    const fixture = byId.get(id);
    const attributes = (fixture && typeOf(desk.show, fixture)?.attributes) ?? [];
    const values = Object.entries(valuesFor(id, position)).filter(([attribute]) => attributes.includes(attribute));
    if (values.length > 0) programmer.values[id] = { ...programmer.values[id], ...Object.fromEntries(values) };
  });
  programmer.selectionUsed = true;
}

export function applyPresets(context: Context, clauses: readonly Clause[]): void {
  const presets = resolveFilled(context, clauses);
  if (presets.length === 0) fail(72);
  for (const { kind, id: preset, object } of presets) {
    write(context, (id) => {
      const shared = object.properties.Special === "Universal" || object.properties.Special === "Global";
      const values = object.values?.[id] ?? (shared ? Object.values(object.values ?? {})[0] : undefined) ?? {};
      const linked = Object.entries(values).map(([name, { value }]) => [
        name,
        kind === "Preset" ? { value, preset } : { value },
      ]);
      return Object.fromEntries(linked);
    });
  }
}

/** Reads `50`, `Full`, `+ 10` or `0 Thru 100`, for the fixture at `share` of the way through the selection. */
export function levelOf(operands: readonly Token[], current: number, share = 0): number {
  const [first, second, third] = operands;
  const plain = (token: Token | undefined): number => {
    const value = token?.type === "id" ? Number(token.text) : NAMED_LEVELS[token?.text ?? ""];
    return value === undefined || Number.isNaN(value) ? fail(1) : value;
  };
  if (first?.type === "sign") return current + (first.text === "-" ? -1 : 1) * plain(second);
  return second?.text === "Thru" ? plain(first) + (plain(third) - plain(first)) * share : plain(first);
}

/** `At`, for the selection. Timing and effect layers are accepted and not kept. */
export function setValues(context: Context, { subject, at = [] }: Statement): void {
  context.require("Playback");
  const { programmer } = context;
  const sources = at.filter(({ keyword }) => ["Preset", "Cue", "Sequence", "Effect"].includes(keyword));
  if (sources.length > 0) applyPresets(context, sources);
  const level = clauseOf(at, "") ?? clauseOf(at, "Value");
  if (at.length === 0) fail(1);
  if (!level) return;
  const attribute = clauseOf(subject, "Attribute")?.operands[0]?.text.toUpperCase().replace("DIMMER", "DIM") ?? "DIM";
  const known = fixtures(context.desk.show).some((each) =>
    typeOf(context.desk.show, each)?.attributes?.includes(attribute),
  );
  if (!known) fail(14);
  const steps = Math.max(1, programmer.selection.length - 1);
  write(context, (id, position) => ({
    [attribute]: { value: levelOf(level.operands, programmer.values[id]?.[attribute]?.value ?? 0, position / steps) },
  }));
}

/** `Off Fixture 1`, `Off Attribute "PAN"`: takes values out of the programmer. */
export function knockOut(context: Context, clauses: readonly Clause[]): void {
  const { programmer } = context;
  const attribute = clauseOf(clauses, "Attribute")?.operands[0]?.text.toUpperCase();
  const ids = clauses.some(isSelectable) ? fixturesIn(context, clauses) : programmer.selection;
  if (ids.length === 0) fail(72);
  for (const id of ids) {
    if (attribute) delete programmer.values[id]?.[attribute];
    else delete programmer.values[id];
  }
  if (!attribute) programmer.selection = programmer.selection.filter((id) => !ids.includes(id));
}

function clear({ programmer }: Context, { verb }: Statement): void {
  const hadSelection = programmer.selection.length > 0;
  if (verb === "ClearSelection" && !hadSelection) fail(72);
  if (verb === "ClearAll" || verb === "ClearActive" || !hadSelection) programmer.values = {};
  if (verb !== "ClearActive") programmer.selection = [];
}

function invert(context: Context, { subject }: Statement): void {
  const { desk, programmer } = context;
  const among = subject.length > 0 ? fixturesIn(context, subject) : fixtures(desk.show).map(fixtureId);
  const { selection } = programmer;
  programmer.selection = [
    ...selection.filter((id) => !among.includes(id)),
    ...among.filter((id) => !selection.includes(id)),
  ];
}

function park(context: Context, { verb, subject }: Statement): void {
  const ids = subject.some(isSelectable) ? fixturesIn(context, subject) : context.programmer.selection;
  const names = clauseOf(subject, "Dmx")?.operands.map(({ text }) => `Dmx ${text}`) ?? ids.map((id) => `Fixture ${id}`);
  if (names.length === 0) fail(72);
  for (const name of names) context.desk.parked[verb === "Park" ? "add" : "delete"](name);
}

function toggleMode({ desk, programmer, print }: Context, { verb, modifier }: Statement): void {
  const wasOn = verb === "Blackout" ? desk.blackout : programmer.modes[verb] === "On";
  const on = modifier === "On" || (modifier !== "Off" && !wasOn);
  if (verb === "Blackout") desk.blackout = on;
  else programmer.modes[verb] = on ? "On" : "Off";
  if (verb === "Blind") print(`Blind is ${on ? "on" : "off"}.`);
}

function setMatricks({ programmer: { modes } }: Context, { verb, tokens }: Statement): void {
  if (verb !== "MAtricksReset")
    modes[verb] = tokens
      .slice(1)
      .map(({ text }) => text)
      .join(" ");
  else for (const mode of Object.keys(modes)) if (mode.startsWith("MAtricks")) delete modes[mode];
}

export const programmerVerbs: Verbs = {
  SelFix: programming((context, { subject, filter }) =>
    subject.some(isSelectable) ? select(context, subject, filter) : fail(72),
  ),
  Invert: programming(invert),
  Call: programming((context, { subject }) => void (resolveFilled(context, subject).length > 0 || fail(72))),
  ...each("Clear ClearAll ClearActive ClearSelection", programming(clear)),
  ...each("Park Unpark", programming(park)),
  Blackout: anyone(toggleMode),
  ...each("Blind BlindEdit Highlight Solo Freeze PreviewEdit ChannelLink", programming(toggleMode)),
  ...each(
    "MAtricksBlocks MAtricksFilter MAtricksGroups MAtricksInterleave MAtricksWings MAtricksReset",
    programming(setMatricks),
  ),
  // Accepted, with no effect that could be read back over Telnet.
  ...each(
    `Align All AllRows CircularCopy Down Extract Flip FullHighlight IfActive IfOutput IfProg Interleave Layer Next NextRow
     Preview Previous PrevRow Remove ResetDmxSelection ShuffleSelection ShuffleValues Stomp SyncEffects Up`,
    programming(() => undefined),
  ),
};
