import type { Reader } from "../connection/reader.js";
import { actionsOf, type Ma2Command } from "../language/classify.js";
import { blocksOf, contains, EVERY, type Range } from "../language/id-list.js";
import { names } from "../language/keywords.js";
import type { ObjectList, Statement } from "../language/statement.js";
import { isText, unquote } from "../language/tokenize.js";
import type { Row, Variable } from "../replies/reply.js";
import { rolesOf } from "./selection.js";

const MAX_FORESEEN = 1_000;
const POOLED = names("Sequence Macro Effect Page");
const PLACES_AT = names("Copy Move Assign Import");
/** What goes when its parent does, and whose storing makes that parent. */
const PARENTS: Readonly<Record<string, string>> = { Cue: "Sequence", MacroLine: "Macro", Executor: "Page" };
const NESTED = names("Cue MacroLine Executor Preset");

/** Objects of one kind. `parent` is a cue's sequence, a line's macro, an executor's page or a preset's type. */
interface Area {
  kind: string;
  parent: number | undefined;
  numbers: Range;
}

interface Change {
  area: Area;
  removed: boolean;
  name?: string | undefined;
}

/** The areas that a statement's lists of one role name. What only the console could work out is left out. */
function areasOf({ objects }: Statement, role: ObjectList["role"]): Area[] {
  const lists = objects.filter((list) => list.role === role);
  const list = lists.find(({ kind }) => kind === "Cue") ?? lists[0];
  if (!list?.kind || lists.some(({ kind }) => kind === "Part")) return [];
  const { kind, ids } = list;
  const single = (range: Range | undefined): number | undefined => (range?.[0] === range?.[1] ? range?.[0] : undefined);
  const area = (name: string, parent: number | undefined, numbers: Range | undefined): Area[] =>
    numbers && NESTED.has(name) === (parent !== undefined) ? [{ kind: name, parent, numbers }] : [];

  if (kind === "Cue") {
    const sequence = single(blocksOf(lists.find((other) => other.kind === "Sequence")?.ids ?? [], "pooled")[0]?.outer);
    const blocks = ids.length === 0 ? [{ outer: EVERY }] : blocksOf(ids, "decimal");
    return blocks.flatMap(({ outer }) => area(kind, sequence, outer));
  }
  if (ids.length === 0) return area(kind, undefined, EVERY);
  if (NESTED.has(kind)) return blocksOf(ids, "paged").flatMap(({ outer, inner }) => area(kind, single(outer), inner));
  const isLine = kind === "Macro" && ids[0]?.type === "value" && ids[0].parts.length === 3;
  return blocksOf(ids, POOLED.has(kind) ? "pooled" : "plain").flatMap(({ outer, inner }) =>
    isLine ? area("MacroLine", single(outer), inner) : area(kind, undefined, outer),
  );
}

const statementsOf = (line: string): Statement[] =>
  actionsOf(line, { inTree: false, vacant: false, stored: false }).actions.flatMap((action) =>
    action.stored ? [] : action.statement,
  );

function changesOf(statement: Statement): Change[] {
  const { verb = "", tokens } = statement;
  const text = tokens.findLast((token) => token.type === "value" && isText(token.source));
  const name = text && !PLACES_AT.has(verb) ? unquote(text.source) : undefined;
  const gone = verb === "Delete" || verb === "Move" ? areasOf(statement, "subject") : [];
  const role = PLACES_AT.has(verb) ? "destination" : "subject";
  const made = verb === "Store" || PLACES_AT.has(verb) ? areasOf(statement, role) : [];
  const parents = made.flatMap(({ kind, parent = 0 }): Area[] => {
    const parentKind = PARENTS[kind];
    return parentKind ? [{ kind: parentKind, parent: undefined, numbers: [parent, parent] }] : [];
  });
  return [
    ...gone.map((area) => ({ area, removed: true })),
    ...parents.map((area) => ({ area, removed: false })),
    ...made.map((area) => ({ area, removed: false, name })),
  ];
}

const holds = (range: Range, number: number): boolean => contains(range, [number, number]);

function numbersIn([low, high]: Range): number[] {
  if (low === high) return [low];
  return high - low < MAX_FORESEEN ? Array.from({ length: high - low + 1 }, (_, index) => low + index) : [];
}

function numberOf({ id, fields }: Row, kind: string): number {
  return kind === "Cue" ? Number(fields.Number || id) : Number(id.split(".").at(-1));
}

function rowFor({ kind, parent }: Area, number: number, name = ""): Row {
  const id = kind === "Preset" || kind === "Executor" ? `${parent}.${number}` : String(number);
  return { class: kind, id, fields: { [kind === "Cue" ? "Number" : "No."]: id, Name: name }, children: 0 };
}

function rowsAfter(rows: readonly Row[], asked: readonly Area[], changes: readonly Change[]): Row[] {
  const [first] = asked;
  if (!first || asked.some(({ parent }) => parent !== first.parent)) return [...rows];
  let after = [...rows];
  for (const { area, removed, name } of changes) {
    if (removed && area.kind === PARENTS[first.kind] && holds(area.numbers, first.parent ?? 0)) after = [];
    if (area.kind !== first.kind || area.parent !== first.parent) continue;
    if (removed) {
      after = after.filter((row) => !holds(area.numbers, numberOf(row, first.kind)));
      continue;
    }
    const present = new Set(after.map((row) => numberOf(row, first.kind)));
    const added = numbersIn(area.numbers).filter(
      (number) => !present.has(number) && asked.some(({ numbers }) => holds(numbers, number)),
    );
    after.push(...added.map((number) => rowFor(area, number, name)));
  }
  return after;
}

/** Every step of a plan looks back over the same commands. */
const understood = new WeakMap<Ma2Command, { changes: Change[]; selected: string | undefined }>();

function understand(command: Ma2Command): { changes: Change[]; selected: string | undefined } {
  let known = understood.get(command);
  if (!known) {
    const moves = rolesOf(command.line).filter((role) => role === "selects" || role === "clears");
    const selected = moves.length === 0 ? undefined : moves.at(-1) === "selects" ? "1" : "0";
    known = { changes: statementsOf(command.line).flatMap(changesOf), selected };
    understood.set(command, known);
  }
  return known;
}

/**
 * A reader whose lists are as they will be after `earlier`: stored objects are there and deleted ones gone. It follows
 * only numbered slots, and of the selection only whether there is one, so a step must be planned again when it is due.
 */
export function foresee<Base extends Reader>(base: Base, earlier: readonly Ma2Command[]): Base {
  const effects = earlier.filter((command) => !command.inTree && !command.answer).map(understand);
  const changes = effects.flatMap((effect) => effect.changes);
  const selected = effects.findLast((effect) => effect.selected !== undefined)?.selected;

  const list = async (objects: string): Promise<Row[]> => {
    const rows = await base.list(objects);
    const asked = statementsOf(`List ${objects}`).flatMap((statement) => areasOf(statement, "subject"));
    return rowsAfter(rows, asked, changes);
  };
  const variables = async (): Promise<Variable[]> =>
    (await base.variables()).map((variable) =>
      variable.name === "SELECTEDFIXTURESCOUNT" ? { ...variable, value: selected ?? variable.value } : variable,
    );
  return { ...base, list, variables };
}

/** Asks for each list once, since many lists in a row slow a console down. */
export function remembering<View extends Reader>(reader: View): View {
  const once = <Result>(read: (what: string) => Promise<Result>): ((what: string) => Promise<Result>) => {
    const answers = new Map<string, Promise<Result>>();
    return (what) => {
      const answer = answers.get(what) ?? read(what);
      answers.set(what, answer);
      return answer;
    };
  };
  return { ...reader, list: once(reader.list), listAt: once(reader.listAt) };
}
