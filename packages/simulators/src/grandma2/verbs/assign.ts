import { type Filled, resolve, resolveFilled } from "../address.js";
import { patchText } from "../demo-show.js";
import type { Context } from "../desk.js";
import { fail } from "../errors.js";
import { nothingFound } from "../layout.js";
import { EDIT_SETUP } from "../new-show.js";
import { make, put, typeOf } from "../show.js";
import { type Clause, clauseOf, type Statement, takeName } from "../syntax.js";
import { guard, rename, setProperties, setTimings, TIMINGS } from "./properties.js";
import { each, editing, type Verbs } from "./verb.js";

const ON_EXECUTORS = [
  "Sequence",
  "Group",
  "Macro",
  "Effect",
  "SpecialMaster",
  "Timecode",
  "Timer",
  "View",
  "World",
  "Filter",
  "Plugin",
  "MAtricks",
];

function found(context: Context, clauses: readonly Clause[]): Filled[] {
  const slots = resolveFilled(context, clauses);
  for (const slot of slots) guard(context, slot);
  return slots.length > 0 ? slots : fail(72);
}

function patch(context: Context, dmx: Clause, fixtures: readonly Clause[]): void {
  const [universe = 0, first = 0] = (dmx.operands[0]?.text ?? "").split(".").map(Number);
  let address = first;
  for (const { kind, object } of found(context, fixtures)) {
    if (kind !== "Fixture" || !(universe >= 1 && address >= 1 && address <= 512)) fail(66);
    object.properties.Patch = patchText(universe, address);
    address += typeOf(context.desk.show, object)?.attributes?.length ?? 1;
  }
}

function assignAt(context: Context, subject: readonly Clause[], at: readonly Clause[]): void {
  const sources = resolveFilled(context, subject);
  const [first] = sources;
  if (!first) fail(72);
  if (!clauseOf(at, "Executor") && !clauseOf(at, "ViewButton")) {
    for (const { object } of found(context, at)) {
      if (first.kind === "FixtureType" && object.kind === "Fixture") object.properties.FixtureType = first.id;
      else if (first.kind === "World" && object.kind === "UserProfile") object.properties.World = first.object.name;
      else if (first.kind === "UserProfile" && object.kind === "User")
        object.properties.UserProfile = first.object.name;
      else if (object.kind === "Layout")
        object.members = [...(object.members ?? []), ...sources.map(({ kind, id }) => `${kind} ${id}`)];
      else if (object.kind !== "Sequence" && object.kind !== "Timecode") fail(66);
    }
    return;
  }
  const slots = resolve(context, at, true);
  const [start] = slots;
  if (!start || !ON_EXECUTORS.includes(first.kind)) fail(66);
  for (const slot of slots) guard(context, slot);
  for (let position = 0; position < Math.max(slots.length, sources.length); position++) {
    const { kind, id, object } = sources[position] ?? first;
    const index = slots[position]?.index ?? start.index + position;
    put(start.parent, make(start.kind, index, { name: object.name, assigned: { kind, id } }));
  }
}

function assign(context: Context, { subject, at, modifier, options }: Statement): void {
  const all = [...subject, ...(at ?? [])];
  const objects = all.filter(({ keyword }) => !TIMINGS.includes(keyword) && keyword !== "Dmx");
  const dmx = clauseOf(all, "Dmx");
  if (dmx) patch(context, dmx, objects);
  else if (modifier) for (const { object } of found(context, objects)) object.properties.Function = modifier;
  else if (objects.length < all.length) for (const { object } of found(context, objects)) setTimings(object, all);
  else if (at) assignAt(context, subject, at);
  else if (subject.length === 2 && subject[1]?.keyword === "Executor" && !clauseOf(subject, "Cue")) {
    assignAt(context, subject.slice(0, 1), subject.slice(1));
  } else if (options.size === 0) fail(1);
  else {
    const changesIds = options.has("fixid") || options.has("chaid");
    if (changesIds && context.seat.place[0] !== EDIT_SETUP) fail(66);
    for (const slot of found(context, subject)) setProperties(context, slot, options, "refuse");
  }
}

/** Runs on each object, or warns as `Label` does when there is none. */
const onEach =
  (change: (context: Context, slot: Filled, statement: Statement) => void) =>
  (context: Context, statement: Statement): void => {
    if (statement.subject.length === 0) fail(28);
    const slots = resolveFilled(context, statement.subject);
    if (slots.length === 0) context.print(nothingFound(statement.verb));
    for (const slot of slots) change(context, slot, statement);
  };

function label(context: Context, statement: Statement): void {
  const name = takeName(statement.subject);
  onEach((_, slot) => {
    guard(context, slot);
    rename(context, slot.object, name ?? fail(1));
  })(context, statement);
}

export const assignVerbs: Verbs = {
  Assign: editing(assign),
  Label: editing(label),
  Appearance: editing(
    onEach((_, { object }, { options }) => {
      object.appearance = Object.fromEntries(options);
    }),
  ),
  ...each(
    "Lock Unlock",
    editing(
      onEach((_, { object }, { verb, modifier }) => {
        object.locked = verb === "Lock" && modifier !== "Off";
      }),
    ),
  ),
  // Tracking is not simulated, so these only need their object.
  ...each("Block Unblock RemoveIndividuals", editing(onEach(guard))),
};
