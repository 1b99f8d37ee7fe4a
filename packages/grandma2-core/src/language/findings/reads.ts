import { names } from "../keywords.js";
import { VALUE_OBJECTS } from "../kinds.js";
import type { Statement } from "../statement.js";
import { isKeyword, unquote } from "../tokenize.js";
import type { Finding } from "./finding.js";

const JOINS_LISTS = names("Thru + - If EndIf And Or");
const READING_OPTIONS = ["?", "condition", "screen", "number"];
const SHOWFILE_INDEX = 1;
const EDIT_SETUP_INDEX = 11;

/** A reading keyword, then nothing but objects. */
export function isPlainRead({ tokens, verb }: Statement): boolean {
  const [first, ...rest] = tokens;
  if (first?.type !== "keyword" || first.keyword.effect !== "read") return false;
  return rest.every((token) => {
    if (token.type !== "keyword") return true;
    const { name, kind } = token.keyword;
    return kind === "object" ? !VALUE_OBJECTS.has(name) : JOINS_LISTS.has(name) || (name === "At" && verb === "Search");
  });
}

function mayEnterEditSetup({ tokens }: Statement): boolean {
  const [first, ...rest] = tokens.slice(isKeyword(tokens[1], "Root") ? 2 : 1);
  if (first === undefined) return false;
  if (first.type === "keyword") return first.keyword.kind !== "object" || rest.some((token) => token.type !== "value");
  if (rest.length > 0) return true;
  if (first.type === "option") return first.name !== "";
  if (first.type !== "value") return /edit/i.test(first.source);
  const path = first.parts.map((part) => unquote(part).trim().toLowerCase());
  // Showfile may hold the root's entries again.
  const name = path.find((step) => step !== "showfile" && Number(step) !== SHOWFILE_INDEX);
  if (name === undefined) return false;
  return Number.parseInt(name, 10) === EDIT_SETUP_INDEX || /[*$?/]|edit/.test(name) || "editsetup".startsWith(name);
}

/** Whatever follows the objects of an Info is written to their info field, quoted or not. */
function hasInfoText({ tokens, objects }: Statement): boolean {
  const kinds = objects
    .map(({ kind }) => kind)
    .sort()
    .join(" ");
  const isOneList = objects.length <= 1 || /^Cue (Executor|Sequence)$/.test(kinds);
  const isPlainId = (index: number): boolean => {
    const token = tokens[index];
    if (token?.type === "value") return /^[\d.]+$/.test(token.source) && tokens[index - 1]?.type === "keyword";
    return token?.type === "keyword" && (token.keyword.kind === "object" || isKeyword(token, "Thru", "+", "-"));
  };
  return !isOneList || tokens.some((_, index) => index > 0 && !isPlainId(index));
}

/** The ways in which a reading keyword writes. */
export function readFindings(statement: Statement): Finding[] {
  const { verb, options } = statement;
  if (verb === "ChangeDest") {
    const reason = "It may enter EditSetup, which locks other users out of the patch";
    return mayEnterEditSetup(statement) ? [{ effect: "critical", tier: 4, reason }] : [];
  }
  if (verb === "Info" && hasInfoText(statement)) {
    return [{ effect: "edit", tier: 3, reason: "Info with a text replaces the info field" }];
  }
  const writesFile = options.some((option) => !READING_OPTIONS.includes(option.name));
  return writesFile ? [{ effect: "edit", tier: 3, reason: `With an option, ${verb} may write a file` }] : [];
}
