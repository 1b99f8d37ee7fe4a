import { cueSources, resolve, type Slot, sequenceOn } from "../address.js";
import { type Context, playbackOf } from "../desk.js";
import { fail } from "../errors.js";
import { PRESET_TYPES } from "../kinds.js";
import { EDIT_SETUP } from "../new-show.js";
import { make, mergeValues, put, type ShowObject, type Values } from "../show.js";
import { type Clause, clauseOf, hasOption, type Statement, takeName } from "../syntax.js";
import { guard, setProperties, setTimings, TIMINGS } from "./properties.js";
import { editing, type Verbs } from "./verb.js";

const PRESET_ATTRIBUTES: Readonly<Record<string, RegExp>> = {
  All: /./,
  Dimmer: /^DIM/,
  Position: /^(?:PAN|TILT)/,
  Gobo: /^GOBO/,
  Color: /^COLOR/,
  Beam: /^(?:SHUTTER|IRIS|PRISMA)/,
  Focus: /^(?:FOCUS|ZOOM)/,
};

type Method = "Merge" | "Overwrite" | "Remove";

function methodOf(statement: Statement): Method | undefined {
  if (hasOption(statement, "overwrite", "o")) return "Overwrite";
  if (hasOption(statement, "remove", "r")) return "Remove";
  return statement.verb === "Update" || hasOption(statement, "merge", "m") ? "Merge" : undefined;
}

function valuesFor(object: ShowObject, parent: ShowObject, values: Values): Values {
  if (object.kind !== "Preset") return values;
  const wanted = PRESET_ATTRIBUTES[PRESET_TYPES[parent.index] ?? ""];
  const kept = Object.entries(values).map(([id, attributes]) => {
    const own = Object.entries(attributes).filter(([name]) => wanted?.test(name));
    return [id, Object.fromEntries(own.map(([name, { value }]) => [name, { value }]))] as const;
  });
  return Object.fromEntries(kept.filter(([, attributes]) => Object.keys(attributes).length > 0));
}

function fill({ programmer }: Context, object: ShowObject, parent: ShowObject, method: Method): void {
  if (object.kind === "Group" || object.kind === "World") {
    const kept = method === "Overwrite" ? [] : (object.members ?? []);
    const { selection } = programmer;
    object.members =
      method === "Remove" ? kept.filter((id) => !selection.includes(id)) : [...new Set([...kept, ...selection])];
  }
  if (object.kind !== "Preset" && object.kind !== "Cue") return;
  const values = valuesFor(object, parent, programmer.values);
  if (method !== "Remove") object.values = mergeValues(method === "Overwrite" ? {} : (object.values ?? {}), values);
  else
    for (const [id, names] of Object.entries(values))
      for (const name of Object.keys(names)) delete object.values?.[id]?.[name];
}

/** With no cue named, a store adds one after the last, and an update goes to the running one. */
function impliedCues(context: Context, { verb }: Statement, subject: readonly Clause[]): Slot[] {
  return cueSources(context, subject, true).map((source) => {
    const parent =
      source.kind === "Executor"
        ? (sequenceOn(context.desk.show, source, true) ?? fail(72))
        : (source.object ?? put(source.parent, make("Sequence", source.index)));
    const running = playbackOf(context.desk, `Executor ${source.id}`).cue;
    const index = verb === "Update" ? (running ?? fail(72)) : Math.floor(parent.children.at(-1)?.index ?? 0) + 1;
    return {
      kind: "Cue",
      id: String(index),
      index,
      parent,
      object: parent.children.find((cue) => cue.index === index),
    };
  });
}

function targetsOf(context: Context, statement: Statement): Slot[] {
  const subject = statement.subject.filter(({ keyword }) => !TIMINGS.includes(keyword));
  const atRoot = context.seat.place.length === 0;
  if (atRoot && subject[0]?.keyword === "") subject[0] = { ...subject[0], keyword: "Cue" };
  const cues = clauseOf(subject, "Cue");
  const onlySources = subject.every(({ keyword }) => ["Sequence", "Executor", "Cue"].includes(keyword));
  if (atRoot && onlySources && !cues?.operands.length) return impliedCues(context, statement, subject);
  if (clauseOf(subject, "Fixture") || clauseOf(subject, "Channel")) fail(72);
  return resolve(context, subject, statement.verb !== "Update");
}

function store(context: Context, statement: Statement): void {
  const name = takeName(statement.subject);
  const updatesPreset = statement.verb === "Update" && clauseOf(statement.subject, "Preset");
  context.require(updatesPreset ? "Presets" : "Program");
  const slots = targetsOf(context, statement);
  if (slots.length === 0 || slots.some(({ kind, index }) => kind === "" || index < 0)) fail(72);
  if (statement.verb === "Update" && slots.some(({ object }) => !object)) fail(72);
  if (slots[0]?.kind === "Fixture" && context.seat.place[0] !== EDIT_SETUP) fail(72);
  for (const slot of slots) guard(context, slot);

  const write = (method: Method): void => {
    for (const slot of slots) {
      const object = slot.object ?? put(slot.parent, make(slot.kind, slot.index));
      if (object.kind === "Cue" && object.children.length === 0) put(object, make("Part", 0));
      if (name !== undefined) object.name = name;
      if (hasOption(statement, "universal", "u")) object.properties.Special = "Universal";
      if (hasOption(statement, "global", "g")) object.properties.Special = "Global";
      fill(context, object, slot.parent, method);
      setTimings(object, statement.subject);
      setProperties(context, { ...slot, object }, statement.options, "ignore");
    }
    context.programmer.selectionUsed = true;
  };
  const method = methodOf(statement);
  // Only a cue asks. A group is overwritten in silence, as it is on the console.
  if (method || !slots.some(({ kind, object }) => kind === "Cue" && object)) write(method ?? "Overwrite");
  else {
    const labels = ["Merge", "Overwrite", "Remove", "Cancel"];
    context.ask({ text: "Store : Please choose store method", labels, choose: (label) => write(label as Method) });
  }
}

export const storeVerbs: Verbs = {
  Store: editing(store),
  StoreLook: editing(store),
  Update: { ...editing(store), rights: "Presets" },
};
