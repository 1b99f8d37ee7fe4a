import { randomBytes } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Change, ConsoleIdentity, Outcome, StepOutcome } from "./command.js";
import type { Effect } from "./effects.js";
import { listFolder, logLine, parseLogLine, withSharedLog } from "./files.js";
import type { Verdict } from "./policy.js";

const FILE_BYTES = 2_000_000;
const FILE_NAME = /^\d{6}\.jsonl$/;

/** What is about to be sent, or was asked for and stopped. */
export interface JournalIntent extends ConsoleIdentity {
  id: string;
  /** An ISO time. */
  time: string;
  simulated?: boolean | undefined;
  tool: string;
  effect: Effect;
  commands: readonly string[];
  /** Absent when the call failed before policy could judge it. */
  verdict?: Verdict | undefined;
  /** Where a person let it through: `client`, `terminal`, `dashboard`, or `armed`. */
  approver?: string | undefined;
  /** The record that this write reverses. */
  undoes?: string | undefined;
}

export interface JournalRecord extends JournalIntent {
  outcome: Outcome;
  /** Only the intent was recorded: the write is still running, or its server stopped first. */
  unfinished?: boolean;
  /** Each command's outcome, on a batch that did not wholly succeed. */
  steps?: readonly StepOutcome[] | undefined;
  code?: string | undefined;
  error?: string | undefined;
  changes?: readonly Change[] | undefined;
  duration_ms?: number | undefined;
}

export interface JournalQuery {
  console?: string | undefined;
  id?: string | undefined;
  tool?: string | undefined;
  outcome?: Outcome | undefined;
  /** Only records from this time on. */
  since?: Date | undefined;
  /** Default 100. */
  limit?: number | undefined;
}

export const newJournalId = (): string => `${Date.now().toString(36)}-${randomBytes(3).toString("hex")}`;

/**
 * Append-only JSON Lines, shared by every server. A write has a line for its intent, then a whole record with its
 * outcome under the same id.
 */
export class Journal {
  readonly #folder: string;
  #fileNumber: number | undefined;

  constructor(
    home: string,
    private readonly fileBytes: number = FILE_BYTES,
  ) {
    this.#folder = join(home, "journal");
  }

  /** Throws when the journal cannot be written. */
  append(entry: JournalIntent | JournalRecord): void {
    this.#fileNumber ??= Number.parseInt(this.#files().at(-1) ?? "1", 10);
    while (!this.#appendTo(this.#fileNumber, entry)) this.#fileNumber += 1;
  }

  /** Matching records, newest first. */
  read(query: JournalQuery = {}): JournalRecord[] {
    const limit = query.id === undefined ? (query.limit ?? 100) : 1;
    const found: JournalRecord[] = [];
    for (const record of this.records()) {
      if (found.length >= limit) break;
      // Lines are in order of ending, so a record that ended before `since` ends the search. An intent has no end.
      const endedAt = Date.parse(record.time) + (record.duration_ms ?? 0);
      if (query.since && !record.unfinished && endedAt < query.since.getTime()) break;
      if (matches(record, query)) found.push(record);
    }
    return found;
  }

  /** Every record, newest first, reading one file at a time. */
  *records(): Generator<JournalRecord> {
    const ended = new Set<string>();
    for (const file of this.#files().reverse()) {
      for (const line of readFileSync(join(this.#folder, file), "utf8").split("\n").reverse()) {
        const { version, ...entry } = (parseLogLine(line) ?? {}) as Partial<JournalRecord> & { version?: number };
        if (version !== 1 || typeof entry.id !== "string" || !Array.isArray(entry.commands)) continue;
        if (entry.outcome) {
          ended.add(entry.id);
          yield entry as JournalRecord;
        } else if (!ended.delete(entry.id)) {
          yield { ...(entry as JournalIntent), outcome: "unknown", unfinished: true };
        }
      }
    }
  }

  /** False when that file is full. */
  #appendTo(fileNumber: number, entry: JournalIntent): boolean {
    const path = join(this.#folder, `${String(fileNumber).padStart(6, "0")}.jsonl`);
    return withSharedLog(path, (descriptor, size) => {
      if (size >= this.fileBytes) return false;
      writeFileSync(descriptor, logLine(descriptor, size, { version: 1, ...entry }));
      return true;
    });
  }

  #files(): string[] {
    return listFolder(this.#folder)
      .filter((file) => FILE_NAME.test(file))
      .sort();
  }
}

function matches(record: JournalRecord, query: JournalQuery): boolean {
  if (query.since && Date.parse(record.time) < query.since.getTime()) return false;
  return (["console", "id", "tool", "outcome"] as const).every(
    (field) => query[field] === undefined || query[field] === record[field],
  );
}
