import type { Filled, Slot } from "../address.js";
import { patchText } from "../demo-show.js";
import type { Context } from "../desk.js";
import { fail } from "../errors.js";
import { KINDS, RIGHTS } from "../kinds.js";
import { assignedTo, executorCells } from "../listing.js";
import { child, make, put, type ShowObject } from "../show.js";
import type { Clause } from "../syntax.js";

export const TIMINGS = ["Fade", "OutFade", "Delay", "OutDelay", "CmdDelay", "SnapPercent"];

const NOT_PROPERTIES = ["noconfirm", "nc"];
const SETUP_KINDS = ["FixtureType", "Layer", "Global", "Local"];

/** Refuses a change to a locked object, or to one that needs higher rights. */
export function guard(context: Context, { kind, object, parent }: Slot): void {
  if (kind === "User" || kind === "UserProfile") context.require("Admin");
  if (SETUP_KINDS.includes(kind)) context.require("Setup");
  if (object?.locked || parent.locked) fail(58);
}

/** A cue keeps its timing and command in part 0. */
const partOf = (object: ShowObject): ShowObject =>
  object.kind === "Cue" ? (child(object, 0) ?? put(object, make("Part", 0))) : object;

export function setTimings(object: ShowObject, clauses: readonly Clause[]): void {
  for (const { keyword, operands } of clauses) {
    if (TIMINGS.includes(keyword)) partOf(object).properties[keyword] = operands[0]?.text ?? fail(1);
  }
}

export function rename(context: Context, object: ShowObject, name: string): void {
  const assigned = assignedTo(context.desk.show, object);
  (assigned ?? object).name = name;
}

function titlesOf(context: Context, object: ShowObject): string[] {
  if (object.kind === "Executor") return Object.keys(executorCells(context.desk.show, object));
  return Object.keys(KINDS[object.kind]?.columns ?? object.properties);
}

function normalised(title: string, value: string): string {
  if (title === "Rights") {
    return (
      RIGHTS.find((rights, level) => [rights.toLowerCase(), String(level)].includes(value.toLowerCase())) ?? fail(66)
    );
  }
  if (title !== "Patch") return value;
  const [universe = 0, address = 0] = value.split(".").map(Number);
  return universe >= 1 && address >= 1 && address <= 512 ? patchText(universe, address) : fail(66);
}

/** Sets `/title=value` options. `unknown` says what to do with one that is no property, such as a store's `/merge`. */
export function setProperties(
  context: Context,
  { object }: Filled,
  options: ReadonlyMap<string, string>,
  unknown: "ignore" | "refuse",
): void {
  for (const [option, value] of options) {
    if (NOT_PROPERTIES.includes(option)) continue;
    const titleIn = (holder: ShowObject): string | undefined =>
      titlesOf(context, holder).find((title) => title.toLowerCase() === option);
    const holder = titleIn(object) ? object : partOf(object);
    const title = titleIn(holder);
    if (option === "name") rename(context, object, value);
    else if (title && !KINDS[holder.kind]?.readOnly?.includes(title))
      holder.properties[title] = normalised(title, value);
    else if (unknown === "refuse") fail(66);
  }
}
