import type { JournalRecord } from "@cuewire/safety-core";
import { stringify } from "csv-stringify/sync";
import { printable } from "../approval-text.js";

const COLUMNS = [
  "time",
  "journal_id",
  "console",
  "address",
  "show",
  "simulated",
  "tool",
  "effect",
  "verdict",
  "approver",
  "outcome",
  "command",
  "command_outcome",
  "duration_ms",
  "code",
  "error",
];

/**
 * Where the list separator is a semicolon, a spreadsheet starts a cell after each one, quoted or not. It may also skip
 * spaces and quotes before it looks for a formula.
 */
const FORMULA_START = /(^|;)(?=[\s"]*[=+\-@＝＋－＠])/g;

const inert = (text: string): string => printable(text).replace(FORMULA_START, "$1'");

/** The show report as CSV: one row for each command, oldest first. `records` are newest first. */
export function showReport(records: readonly JournalRecord[]): string {
  const rows = records.toReversed().flatMap((record) =>
    (record.commands.length > 0 ? record.commands : [""]).map((command, index) => ({
      ...record,
      journal_id: record.id,
      simulated: record.simulated ? "yes" : "no",
      command,
      command_outcome: record.steps?.[index] ?? record.outcome,
    })),
  );
  return stringify(rows, {
    columns: COLUMNS,
    header: true,
    bom: true,
    record_delimiter: "windows",
    cast: { string: inert },
  });
}
