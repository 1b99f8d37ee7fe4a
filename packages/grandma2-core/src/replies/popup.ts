import type { Popup, PopupChoice } from "./reply.js";
import { readable } from "./text.js";

const CHOICE = /^(?:\[ ?(\d{1,2})\]| ?(\d{1,2}) ):(.*)$/;

/** The console breaks the lines of a question or a label with `|`. */
const unbroken = (text: string): string => text.replaceAll("|", " ").trim();

export function parseChoice(line: string): PopupChoice | undefined {
  const [, preset, other, label] = CHOICE.exec(line) ?? [];
  if (label === undefined) return undefined;
  return { number: Number(preset ?? other), label: unbroken(label), default: preset !== undefined };
}

/** The last pop-up in these lines, and the index of the line that asks its question. */
export function findPopup(rawLines: readonly string[]): { popup: Popup; start: number } | undefined {
  const lines = rawLines.map(readable);
  const first = lines.findLastIndex((line) => parseChoice(line)?.number === 1);
  if (first < 0) return undefined;
  const start = lines.findLastIndex((line, index) => index < first && line !== "");
  const question = unbroken((lines[start] ?? "").replace(/:$/, ""));
  const choices = lines.slice(first).flatMap((line) => parseChoice(line) ?? []);
  return { popup: { question, choices }, start: start < 0 ? first : start };
}
