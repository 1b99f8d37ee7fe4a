import { keywordsFor, names } from "../keywords.js";
import type { Statement } from "../statement.js";
import { isKeyword, type Token } from "../tokenize.js";
import { type Finding, unreadable } from "./finding.js";

const TAKES_FILTER = names(`ListVar ListUserVar ListShows ListLibrary ListEffectLibrary ListMacroLibrary
  ListPluginLibrary CmdHelp Help`);
export const SETS_VARIABLE = names("SetVar SetUserVar AddVar AddUserVar");
/** The root's children, which `ChangeDest` takes unquoted. */
const ROOT_NAMES = names(`showfile timeconfig settings dmx_protocols netconfig citpnetconfig trackingsystems
  userimagepool rdm_data livesetup editsetup macros flightrecordings plugins gels presets worlds filters fadepaths
  programmer groups forms effects sequences timers mastersections executorpages channelpages songs agendas timecodes
  remotetypes dmxsnapshotpool layouts userprofiles users pixelmappercontainer ndp_root`);

function isExpectedWord(token: Token, { tokens, verb = "" }: Statement): boolean {
  if (tokens.length !== 2 || token !== tokens[1] || !/^\w+$/.test(token.source)) return false;
  return TAKES_FILTER.has(verb) || (verb === "ChangeDest" && ROOT_NAMES.has(token.source.toLowerCase()));
}

function tokenProblem(token: Token, statement: Statement): string | undefined {
  const { tokens, verb = "" } = statement;
  if (token.type === "unknown" && !isExpectedWord(token, statement)) {
    return `"${token.source}" is not a known keyword (names need double quotes)`;
  }
  const isAssigned =
    token.type === "variable" && token === tokens[1] && tokens[2]?.type === "equals" && SETS_VARIABLE.has(verb);
  const isQuotedVariable = token.type === "value" && /^\$"\w+"$/.test(token.source);
  if (token.source.includes("$") && !isAssigned && !isQuotedVariable) {
    return "A $variable is replaced before the line is read, so it could supply any keyword";
  }
  if (token.type !== "option" || verb === "ChangeDest") return undefined;
  if (!/^[a-z?]/.test(token.name)) return "An option has no name";
  const mayBeKeyword = token.source.startsWith("/ ") && token.value === undefined && keywordsFor(token.name).length > 0;
  return mayBeKeyword ? `"${token.name}" after a slash and a space could be an option or a keyword` : undefined;
}

/** Whatever keeps us from knowing which command this is. */
export function unreadableFindings(statement: Statement): Finding[] {
  const { tokens, functions, objects, verb } = statement;
  const opening = tokens.find((token) => !isKeyword(token, "+", "-", "Thru"));
  const changing = functions.filter(({ effect }) => effect !== "read" && effect !== "live");
  const problems = [
    ...tokens.map((token) => tokenProblem(token, statement)),
    (opening?.type !== "keyword" || isKeyword(tokens[0], "Thru")) &&
      "With no keyword first, the line runs the console's default keyword, which can be Macro or Delete",
    // Only Assign can be followed by another function.
    changing.length > (isKeyword(tokens[0], "Assign") ? 2 : 1) && "It has several functions, and any of them may win",
    verb === "ListUpdate" && tokens.length > 1 && "With an operand, LU may be short for Lua",
    verb === "Assign" && objects.every(({ kind }) => kind === undefined) && "Assign names no kind of object",
  ];
  return problems.flatMap((problem) => (problem ? [unreadable(problem)] : []));
}
