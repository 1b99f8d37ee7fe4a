import { filled, resolve, resolveFilled } from "../address.js";
import type { Context } from "../desk.js";
import { fail } from "../errors.js";
import { child, pool } from "../show.js";
import { type Clause, clauseOf, type Statement } from "../syntax.js";
import { moveFaders, runMacro } from "./playback.js";
import { applyPresets, isSelectable, levelOf, select, setValues } from "./programmer.js";

const PAGES = ["Page", "FaderPage", "ButtonPage"];
const FADERS = ["Executor", "Fader", "SpecialMaster"];
const CALLED = ["World", "Filter", "View", "ViewButton", "MAtricks", "Mask", "Layout", "Plugin"];
const FOCUSES = ["Attribute", "Feature", "PresetType"];
const DEFAULTS = ["Fixture", "Channel", "Group", "Macro"];

/** A line with no function runs its object's default. */
export function noFunction(context: Context, statement: Statement): void {
  const { programmer, seat } = context;
  const { at, filter } = statement;
  const subject = statement.subject.map((clause) => withDefaultKeyword(clause, seat.defaultKeyword, statement));
  const [first] = subject;
  const keyword = first?.keyword ?? "";

  if (first && DEFAULTS.includes(keyword) && statement.tokens.length === 1 && first.operands.length === 0) {
    seat.defaultKeyword = keyword;
  } else if (first && PAGES.includes(keyword)) changePage(context, first);
  else if (at && FADERS.includes(keyword)) moveFaders(context, subject, at);
  else if (keyword === "Macro") for (const macro of resolveFilled(context, subject)) runMacro(context, macro.object);
  else if (CALLED.includes(keyword)) programmer.modes[keyword] = resolveFilled(context, subject)[0]?.id ?? fail(72);
  else if (keyword === "Preset" && !at && programmer.selection.length > 0) applyPresets(context, subject);
  else if (FOCUSES.includes(keyword) && !at)
    programmer.modes[keyword] = first?.operands[0]?.text.toUpperCase() ?? fail(1);
  else if (keyword === "Effect" && !at) void (filled(resolve(context, subject))[0] ?? fail(72));
  else {
    const selects = subject.some(isSelectable) || filter !== undefined;
    if (selects) select(context, subject, filter);
    if (at) setValues(context, { ...statement, subject });
    else if (!selects) acceptLayer(context, subject);
  }
}

/** A bare number or name belongs to the keyword in the prompt. */
function withDefaultKeyword(clause: Clause, keyword: string, { subject }: Statement): Clause {
  const [operand] = clause.operands;
  const bare =
    clause.keyword === "" && operand?.type !== "keyword" && !(operand?.type === "sign" && subject.length > 1);
  return bare ? { ...clause, keyword } : clause;
}

function changePage({ desk, programmer }: Context, { keyword, operands }: Clause): void {
  const current = keyword === "ButtonPage" ? programmer.buttonPage : programmer.faderPage;
  const stepped = operands.length === 1 && operands[0]?.type === "sign";
  const page = stepped ? Math.max(1, current + Number(`${operands[0]?.text}1`)) : levelOf(operands, current);
  if (!child(pool(desk.show, "Page"), page)) fail(9);
  if (keyword !== "ButtonPage") programmer.faderPage = page;
  if (keyword !== "FaderPage") programmer.buttonPage = page;
}

/** `Full`, `Fade 3`, `EffectBPM 60`: a value for the selection with no `At`. */
function acceptLayer(context: Context, subject: readonly Clause[]): void {
  const level = clauseOf(subject, "");
  const isLayer = /^(?:Effect.+|Fade|Delay|SnapPercent|Value)$/.test(subject[0]?.keyword ?? "");
  if (level) setValues(context, { verb: "", subject: [], at: [level], options: new Map(), tokens: [] });
  else if (isLayer) context.require("Playback");
  else fail(1);
}
