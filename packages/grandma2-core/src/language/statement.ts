import { type Keyword, names } from "./keywords.js";
import { isKeyword, isText, type KeywordToken, type OptionToken, type Token } from "./tokenize.js";

/** An object keyword and the list of ids after it. */
export interface ObjectList {
  /** Absent when ids follow a function directly, as in `Delete 3`. */
  kind: string | undefined;
  /** The word could also be another kind of object. */
  otherKinds: readonly string[];
  /** Values, `Thru`, `+` and `-`. */
  ids: Token[];
  /** `destination` follows `At`, and `filter` follows `If`. */
  role: "subject" | "destination" | "filter";
}

/** One command of a line. */
export interface Statement {
  tokens: readonly Token[];
  functions: readonly Keyword[];
  /** The function that decides what happens to the objects. Absent when the object's default runs. */
  verb: string | undefined;
  objects: readonly ObjectList[];
  options: readonly OptionToken[];
}

/** Functions whose first operand is a value, a name or a file rather than an object's id. */
const TAKES_VALUE = names(`At Crossfade CrossfadeA CrossfadeB MasterFade Rate Speed TempFader StepInFade StepOutFade
  Import Flip Align Layer Interleave CircularCopy Alert Chat Message MidiControl MidiNote MidiProgram Move3D Rotate3D`);
/** Functions after which `At 5` is a slot in the same pool. */
const AT_IS_A_SLOT = names("Copy Move Insert Assign Clone Import");

const isListOperator = (token: Token | undefined): boolean => isKeyword(token, "Thru", "+", "-");

function continuesList(list: ObjectList, token: Token): boolean {
  if (isListOperator(token)) return true;
  if (token.type !== "value") return false;
  // A text straight after an id is a label, not one more object.
  const isLabel = token.parts.length === 1 && isText(token.source) && list.ids.at(-1)?.type === "value";
  return !isLabel;
}

function openList(token: KeywordToken, role: ObjectList["role"]): ObjectList {
  const otherKinds = token.candidates.slice(1).flatMap(({ kind, name }) => (kind === "object" ? name : []));
  return { kind: token.keyword.name, otherKinds, ids: [], role };
}

function readObjects(tokens: readonly Token[], verb: string | undefined): ObjectList[] {
  const lists: ObjectList[] = [];
  let role: ObjectList["role"] = "subject";
  let open: ObjectList | undefined;
  // A list that no keyword opened is only there in case ids follow.
  const tentative = new Set<ObjectList>();
  const expectIds = (kind: string | undefined): ObjectList => {
    const list: ObjectList = { kind, otherKinds: [], ids: [], role };
    tentative.add(list);
    lists.push(list);
    return list;
  };

  for (const token of tokens) {
    if (open && continuesList(open, token)) {
      open.ids.push(token);
    } else if (token.type !== "keyword" || isKeyword(token, "And", "Or")) {
      // Ids that follow an option, a label or a conjunction still belong to the command.
      open &&= expectIds(open.kind);
    } else if (token.keyword.kind === "object") {
      const repeatsKind = open?.kind === token.keyword.name && isListOperator(open.ids.at(-1));
      if (repeatsKind) continue;
      open = openList(token, role);
      lists.push(open);
    } else if (token.keyword.name === "At") {
      role = "destination";
      const source = lists.find((list) => list.kind === "Cue") ?? lists.find((list) => list.kind !== undefined);
      const isSlot = AT_IS_A_SLOT.has(verb ?? "");
      const kind = verb === "Assign" ? undefined : source?.kind;
      open = isSlot ? expectIds(kind) : undefined;
    } else if (token.keyword.name === "If" || token.keyword.name === "EndIf") {
      role = token.keyword.name === "If" ? "filter" : "subject";
      open = undefined;
    } else {
      const takesIds = token.keyword.kind !== "helping" && !TAKES_VALUE.has(token.keyword.name);
      open = takesIds ? expectIds(undefined) : undefined;
    }
  }
  return lists.filter((list) => !tentative.has(list) || list.ids.some((token) => !isKeyword(token, "+", "-")));
}

export function parseStatement(tokens: readonly Token[]): Statement {
  const functions = tokens.flatMap((token) =>
    token.type === "keyword" && token.keyword.kind.startsWith("function") ? [token.keyword] : [],
  );
  const verb = (functions.find((keyword) => keyword.effect !== "live" && keyword.effect !== "read") ?? functions[0])
    ?.name;
  const options = tokens.filter((token) => token.type === "option");
  return { tokens, functions, verb, objects: readObjects(tokens, verb), options };
}

/** The statement with every keyword written in full. */
export const expand = (tokens: readonly Token[]): string =>
  tokens.map((token) => (token.type === "keyword" ? token.keyword.name : token.source)).join(" ");

export const namesKind = ({ objects }: Statement, kinds: ReadonlySet<string>): boolean =>
  objects.some((list) => kinds.has(list.kind ?? ""));
