import { names } from "./keywords.js";
import { EXECUTOR_KINDS, EXECUTOR_SETS, TIMINGS, VALUE_OBJECTS } from "./kinds.js";
import { namesKind, type Statement } from "./statement.js";
import { ANYTHING, type Target } from "./target.js";
import { isKeyword } from "./tokenize.js";

const REACH_ANYTHING = names("Oops Paste Replace LoadShow NewShow PSR Lua RemoteCommand ResetGuid AutoCreate");
/** Aimed at an executor, these change the sequence on it. */
const THROUGH_EXECUTOR = names(
  "Store StoreLook Update Label Appearance Info Block Unblock Edit RemoveIndividuals Clone",
);
const HOLDS_A_SEQUENCE = new Set([...EXECUTOR_KINDS, ...EXECUTOR_SETS, "PreviewExecutor"]);
/** These narrow what is changed, and do not say where it is stored. */
const NARROWING = new Set([...VALUE_OBJECTS, "Attribute", "Feature", "PresetType", "Selection"]);
const CLONE_SCOPES = names("Sequence Cue Executor Page Preset Effect Group Layout World");
const PATCH_KINDS = names("Dmx DmxUniverse FixtureType");
const MOVES_PATCH = names("Assign Delete Move Copy Store Insert Import");
const TWIN: Readonly<Record<string, string>> = { Fixture: "Channel", Channel: "Fixture" };

const possibly = (family: string, changed = true): Target => ({ family, changed, possible: true });

function reachesAnything({ verb = "", objects }: Statement, edits: boolean): boolean {
  if (REACH_ANYTHING.has(verb)) return true;
  if (!edits) return false;
  if (verb === "Clone") return !objects.some(({ role, kind = "" }) => role === "filter" && CLONE_SCOPES.has(kind));
  const acted = objects.filter(({ role }) => role !== "filter").map(({ kind = "" }) => kind);
  return acted.includes("SearchResult") || (acted.length > 0 && acted.every((kind) => NARROWING.has(kind)));
}

function playbackTargets(named: readonly Target[], statement: Statement, edits: boolean): Target[] {
  const { verb = "", objects, options, tokens } = statement;
  const has = (...kinds: string[]): boolean => objects.some(({ kind = "" }) => kinds.includes(kind));
  const onExecutor = namesKind(statement, HOLDS_A_SEQUENCE);
  const changesExecutor = named.some(({ family, changed }) => changed && /Executor$/.test(family ?? ""));
  const setsTiming = tokens.some((token) => token.type === "keyword" && TIMINGS.has(token.keyword.name));
  const goesThrough = THROUGH_EXECUTOR.has(verb) || (verb === "Assign" && options.length > 0) || setsTiming;
  const leavesToSelected = !onExecutor && !has("Sequence");
  // `Block Group 1` blocks that group's fixtures in the selected sequence.
  const blocksSelected = leavesToSelected && (verb === "Block" || verb === "Unblock");
  const usesSelected = blocksSelected || (leavesToSelected && has("Cue", "Part"));
  return [
    ...((onExecutor && changesExecutor && goesThrough) || blocksSelected ? [possibly("Sequence")] : []),
    ...(usesSelected || verb === "Kill" ? [possibly("Executor", edits)] : []),
  ];
}

function patchTargets(named: readonly Target[], statement: Statement, edits: boolean): Target[] {
  const { verb = "", tokens } = statement;
  const changes = (family: string): boolean => named.some((target) => target.family === family && target.changed);
  // One fixture can have both a fixture id and a channel id, which are often the same number.
  const twins = named.flatMap((target): Target[] => {
    const family = TWIN[target.family ?? ""];
    if (family === undefined) return [];
    return [target.changed ? possibly(family) : { ...target, family, possible: true }];
  });
  if (!edits || !MOVES_PATCH.has(verb)) return twins;
  const reachesFixtures = namesKind(statement, PATCH_KINDS) || tokens.some((token) => isKeyword(token, "Layer"));
  if (!reachesFixtures && !changes("Fixture") && !changes("Channel")) return twins;
  // An address has a fixture on it and a fixture has addresses, and a line names one side at most.
  const unnamed = ["Fixture", "Channel", "Dmx"].filter(
    (family) => family === "Dmx" || changes("Dmx") || !changes(family),
  );
  return [...twins, ...unnamed.map((family) => possibly(family))];
}

/** What a statement does not name but may reach. */
export function impliedTargets(named: readonly Target[], statement: Statement, edits: boolean): Target[] {
  return [
    ...(reachesAnything(statement, edits) ? [ANYTHING] : []),
    ...playbackTargets(named, statement, edits),
    ...patchTargets(named, statement, edits),
  ];
}
