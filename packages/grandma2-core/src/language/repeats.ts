import { names } from "./keywords.js";
import { expand, type Statement } from "./statement.js";
import type { Target } from "./targets.js";
import { isKeyword } from "./tokenize.js";

const PRESSES: Readonly<Record<string, string>> = {
  Go: "Go",
  DefGoForward: "Go",
  FlashGo: "Go",
  SwopGo: "Go",
  GoBack: "GoBack",
  DefGoBack: "GoBack",
  Goto: "Goto",
  ">>>": ">>>",
  "<<<": "<<<",
};
const ADDS =
  names(`Toggle Next Previous NextRow PrevRow Up Down Clear Oops AddVar AddUserVar DoubleRate DoubleSpeed HalfRate
  HalfSpeed LoadNext LoadPrev Invert Flip CircularCopy Insert Move Paste DefGoPause Lua`);
const TOGGLES = names("Blackout Blind BlindEdit Highlight Solo Freeze Pause Fix PreviewEdit");

/** The same for every spelling of one Go or macro, and absent for anything else. */
export function pressKey(statement: Statement, targets: readonly Target[], runsCode: boolean): string | undefined {
  const { verb = "", tokens } = statement;
  const goesBack = verb === "Go" && isKeyword(tokens[1], "-");
  const press = runsCode ? "Go" : goesBack ? "GoBack" : PRESSES[verb];
  if (press === undefined) return undefined;
  const places = targets.map(({ family, outer, inner, name }) => [family, outer, inner, name?.toLowerCase()].join(" "));
  return [press, ...places.sort()].join("|");
}

/** Set when sending the statement twice does more than sending it once. */
export function relativeKey({ verb = "", tokens, objects }: Statement): string | undefined {
  const toggles = TOGGLES.has(verb) && !tokens.some((token) => isKeyword(token, "On", "Off"));
  const steps = tokens.some((token, index) => {
    const isSignOfNumber = tokens[index + 1]?.start === token.start + 1 && isKeyword(token, "-");
    return isKeyword(token, "+", "-") && tokens[index - 1]?.type === "keyword" && !isSignOfNumber;
  });
  const storesNextCue =
    verb === "Store" && !objects.some((list) => list.ids.length > 0 && !/^(Sequence|Executor)$/.test(list.kind ?? ""));
  return ADDS.has(verb) || toggles || steps || storesNextCue ? expand(tokens).toLowerCase() : undefined;
}
