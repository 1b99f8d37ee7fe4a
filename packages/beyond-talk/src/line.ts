import { TalkError } from "./errors.js";

/** BEYOND's own limit is unknown, and a line cut short would be a different command. */
export const MAX_LINE_CHARS = 1000;

export interface NumberedLine {
  /** Its place in the script, from 1. */
  lineNumber: number;
  text: string;
}

/** Throws unless the text is one line that BEYOND will read as it was written. The message never quotes it. */
export function checkLine(text: string, label = "The line"): void {
  if (text.length > MAX_LINE_CHARS) {
    throw new TalkError("invalid_line", `${label} is longer than ${MAX_LINE_CHARS} characters.`);
  }
  const column = text.search(/[^\t\x20-\x7e]/) + 1;
  if (column > 0) {
    throw new TalkError("invalid_line", `${label} has a character that is not printable ASCII, at column ${column}.`);
  }
}

export const quote = (text: string): string => `"${text.replaceAll('"', '""')}"`;

export const onTheWire = (lines: readonly string[]): string => lines.map((line) => `${line}\r\n`).join("");

/** Masks a secret in any letter case, since Echo 2 lowers what it repeats, and with its quotes doubled or not. */
export function redactor(secret: string): (text: string) => string {
  if (secret === "") return (text) => text;
  const source = secret.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&").replaceAll('"', '""?');
  const pattern = new RegExp(source, "gi");
  return (text) => text.replace(pattern, "***");
}
