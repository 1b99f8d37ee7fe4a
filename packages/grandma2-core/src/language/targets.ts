import { type Block, blocksOf, EVERY, type IdShape, type Range } from "./id-list.js";
import { impliedTargets } from "./implied-targets.js";
import { names } from "./keywords.js";
import { EXECUTOR_KINDS, EXECUTOR_SETS, PAGE_KINDS, PLAYBACK_FUNCTIONS } from "./kinds.js";
import type { ObjectList, Statement } from "./statement.js";
import { ANYTHING, type Target } from "./target.js";

const POOLED_KINDS = names("Sequence Macro Effect Page FaderPage ButtonPage");
/** The manual gives these no pool number, but the object tree does, so `Group 1.5` may be group 5. */
const MAYBE_POOLED = names("Group World Filter MAtricks Layout Timecode Timer Plugin Agenda View Mask Image");
const UNIVERSE_SIZE = 512;
/** These touch a sequence or page itself and nothing in it. */
const SHELL_FUNCTIONS = names("Label Appearance Info");
const SHELL: Range = [-1, -1];
/** These change no object of the show. */
const NO_OBJECT_FUNCTIONS = names(`SetVar SetUserVar AddVar AddUserVar SaveShow Export List DeleteShow SelectDrive Login
  Logout Reboot Restart Shutdown UpdateThumbnails`);
const DEFAULTS_TO_CUE = names("Store StoreLook Delete Copy Move Label Block Unblock Assign Goto Load");

function familyOf(kind: string): string {
  if (EXECUTOR_KINDS.has(kind) || PAGE_KINDS.has(kind) || EXECUTOR_SETS.has(kind)) return "Executor";
  if (kind === "DmxUniverse") return "Dmx";
  return kind === "Cue" || kind === "Part" ? "Sequence" : kind;
}

function shapeOf(kind: string): IdShape {
  if (EXECUTOR_KINDS.has(kind) || kind === "Preset" || kind === "Dmx") return "paged";
  return POOLED_KINDS.has(kind) ? "pooled" : "plain";
}

const isCue = (list: ObjectList): boolean => list.kind === "Cue" || list.kind === "Part";

function isChanged(list: ObjectList, { verb, objects, options }: Statement): boolean {
  if (verb === "Clone") return list.role === "filter";
  if (list.role === "filter") return verb === "Replace";
  // An assignment can be written either way round, and what takes the other object is what changes.
  const isPlaced = objects.some(({ kind }) => kind === "Layout" || kind === "Timecode");
  if (verb === "Assign" && !isPlaced && (list.kind === "Dmx" || EXECUTOR_KINDS.has(list.kind ?? ""))) return true;
  if (verb === "Copy" || verb === "Assign") {
    if (objects.some((other) => other.role === "destination")) return list.role === "destination";
    // `Assign Sequence 1 Executor 1.1` leaves out the At.
    const isPlacing = objects.length === 2 && options.length === 0 && EXECUTOR_KINDS.has(objects[1]?.kind ?? "");
    if (isPlacing && !objects.some(isCue)) return list === objects[1];
  }
  return true;
}

function cueBlocks(list: ObjectList, { objects }: Statement): Block[] {
  const sequences = objects.filter((other) => other.kind === "Sequence");
  const beside = sequences.filter((other) => other.role === list.role);
  const owners = beside.flatMap((other) => blocksOf(other.ids, "pooled"));
  // In `Copy Cue 1 Sequence 2 At Cue 5`, the copy may land in sequence 2 or on the selected executor.
  if (beside.length === 0) owners.push({}, ...sequences.flatMap((other) => blocksOf(other.ids, "pooled")));
  const cues = list.kind === "Cue" ? blocksOf(list.ids, "decimal") : [{}];
  if (owners.length * cues.length > 1000) return owners.map((owner) => ({ ...owner, inner: EVERY }));
  return owners.flatMap((owner) => cues.map((cue) => ({ outer: owner.outer, inner: cue.outer, name: owner.name })));
}

function idBlocks({ kind, ids }: ObjectList & { kind: string }): Block[] {
  const blocks = blocksOf(ids, shapeOf(kind));
  if (MAYBE_POOLED.has(kind) && ids.some(({ source }) => /^0*1 *\./.test(source))) return [...blocks, {}];
  // With no universe, an address counts on through all of them.
  const isAbsolute = ({ outer, inner }: Block): boolean => !outer && !!inner && inner[1] > UNIVERSE_SIZE;
  return kind === "Dmx" ? blocks.map((block) => (isAbsolute(block) ? {} : block)) : blocks;
}

function namedTargets(list: ObjectList & { kind: string }, statement: Statement, changed: boolean): Target[] {
  const { kind } = list;
  const family = familyOf(kind);
  const cuesBeside = statement.objects.filter((other) => isCue(other) && other.role === list.role);
  if (kind === "Sequence" && cuesBeside.length > 0) return [];
  if (kind === "Part" && cuesBeside.some((other) => other.kind === "Cue")) return [];
  if (isCue(list)) return cueBlocks(list, statement).map((block) => ({ ...block, family, changed }));

  const isContainer = kind === "Sequence" || PAGE_KINDS.has(kind);
  const turnsPage = PAGE_KINDS.has(kind) && statement.verb === undefined;
  const shellOnly = turnsPage || (isContainer && SHELL_FUNCTIONS.has(statement.verb ?? ""));
  return idBlocks(list).map((block) => ({
    ...block,
    ...(PAGE_KINDS.has(kind) && { isPage: true }),
    ...(shellOnly && { inner: SHELL }),
    family,
    changed,
  }));
}

/** Several objects copied, moved or imported to one slot run on into the slots after it. */
function overflow(list: ObjectList, landed: readonly Target[], { verb, objects }: Statement): Target[] {
  if (!["Copy", "Move", "Insert", "Import", "Assign"].includes(verb ?? "")) return [];
  if (list.role !== "destination" && verb !== "Import") return [];
  const sources = objects.filter((other) => other.role === "subject");
  const isSingle = sources.every(
    ({ ids }) => ids.length === 1 && !ids[0]?.source.includes("*") && ids[0]?.type === "value",
  );
  if (isSingle && verb !== "Insert" && verb !== "Import") return [];

  const level = isCue(list) || shapeOf(list.kind ?? "") === "paged" ? "inner" : "outer";
  const ends = sources.flatMap(({ kind = "", ids }) =>
    blocksOf(ids, shapeOf(kind)).flatMap((block) => block[shapeOf(kind) === "paged" ? "inner" : "outer"] ?? EVERY),
  );
  const width = verb === "Insert" || verb === "Import" ? Infinity : Math.max(...ends) - Math.min(...ends);
  return landed.map((target) => {
    const range = target[level];
    return { ...target, [level]: range && [range[0], range[1] + width], possible: true };
  });
}

function defaultTargets(list: ObjectList | undefined, { verb = "", objects }: Statement, changed: boolean): Target[] {
  // In `Group 5 Delete 1`, the 1 may be one more group.
  const isStray = list?.role === "subject" && !(DEFAULTS_TO_CUE.has(verb) && !changed);
  const others = isStray ? objects.flatMap(({ kind }) => kind ?? []) : [];
  return [
    ...others.map((kind) => ({ family: familyOf(kind), changed, possible: true })),
    ...functionDefaults(list, verb, changed),
  ];
}

function functionDefaults(list: ObjectList | undefined, verb: string, changed: boolean): Target[] {
  if (DEFAULTS_TO_CUE.has(verb) && verb !== "Assign") {
    return [
      { family: "Sequence", changed, possible: true },
      { family: "Executor", changed, possible: true },
    ];
  }
  if (changed) return [ANYTHING];
  if (!PLAYBACK_FUNCTIONS.has(verb)) return [];
  const executors = blocksOf(list?.ids ?? [], "paged").map((block) => ({ ...block, family: "Executor", changed }));
  // The selected executor can hold any sequence.
  return list ? executors : [...executors, { family: "Sequence", changed, possible: true }];
}

/** What a statement at the root of the tree reaches. `edits` says that it changes stored data. */
export function targetsOf(statement: Statement, edits: boolean): Target[] {
  const { verb = "", objects } = statement;
  if (NO_OBJECT_FUNCTIONS.has(verb)) return [];
  if (objects.some((list) => list.kind === "Root")) return [ANYTHING];

  const targets = objects.flatMap((list) => {
    const changed = edits && isChanged(list, statement);
    const { kind } = list;
    if (kind === undefined) return defaultTargets(list, statement, changed);
    const named = namedTargets({ ...list, kind }, statement, changed);
    const otherwise = list.otherKinds
      .filter((other) => familyOf(other) !== familyOf(kind))
      .map((other) => ({ family: familyOf(other), changed, possible: true }));
    return [...named, ...overflow(list, named, statement), ...otherwise];
  });
  const namesSubject = objects.some((list) => list.role !== "filter");
  if (!namesSubject) targets.push(...defaultTargets(undefined, statement, edits));
  return [...targets, ...impliedTargets(targets, statement, edits)];
}

/** The whole of each object that a statement names, as a venue rule means it. */
export function wholeObjects(statement: Statement): Target[] {
  return statement.objects.flatMap((list) =>
    list.kind === undefined ? [] : namedTargets({ ...list, kind: list.kind }, { ...statement, verb: "Delete" }, false),
  );
}
