import { isOtherDepartment } from "./departments.js";

export type Cell = string | number | boolean | Date | null | undefined;
export type Grid = readonly (readonly Cell[])[];

export type Column =
  "cue" | "playback" | "macro" | "name" | "label" | "description" | "page" | "notes" | "department" | "type";

export const NAME_COLUMNS: readonly (Column | undefined)[] = ["name", "label", "description"];

export const MAX_TITLE_ROWS = 100;
const MAX_HEADING_CHARS = 60;

const NUMBER = "(?:no|nr|num|number|n)?";

/** Matched against a heading's letters alone. */
const HEADINGS: [Column, RegExp][] = [
  ["cue", new RegExp(`^(?:(?:lx|light|lighting|desk|console|board)?(?:cue|q)s?|lx|lq)${NUMBER}$`)],
  ["playback", new RegExp(`^(?:playback|pb|cuestack|stack|cuelist)${NUMBER}$`)],
  ["macro", new RegExp(`^macro${NUMBER}$`)],
  ["name", /^(?:cue|q|lx)?name(?:or)?(?:description|label)?$/],
  ["label", /^(?:cue|q|lx)?(?:label|title)$/],
  ["description", /^(?:cue|q|lx)?(?:description|desc)$/],
  ["page", new RegExp(`^(?:script)?(?:page|pg)${NUMBER}$`)],
  ["notes", /^(?:note|comment|remark)s?$/],
  ["department", /^(?:department|dept)$/],
  ["type", /^(?:cue)?type$/],
];

export function columnOf(cell: Cell): Column | undefined {
  if (typeof cell !== "string" || cell.length > MAX_HEADING_CHARS) return undefined;
  // Digits stay, so that "LX 12" is not a heading. A remark in brackets goes.
  const letters = cell.toLowerCase().replace(/\(.*\)|[^a-z\d]/g, "");
  const column = HEADINGS.find(([, heading]) => heading.test(letters))?.[0];
  return column === "cue" && isOtherDepartment(cell) ? undefined : column;
}

export function isHeader(row: readonly Cell[]): boolean {
  const columns = row.map(columnOf);
  const has = (...wanted: (Column | undefined)[]): boolean => wanted.some((column) => columns.includes(column));
  return has("cue", "playback", "macro") && has(...NAME_COLUMNS);
}

/** The index of the header row, or -1. */
export const findHeader = (grid: Grid): number => grid.slice(0, MAX_TITLE_ROWS + 1).findIndex(isHeader);
