import {
  closeSync,
  constants,
  existsSync,
  fdatasyncSync,
  mkdirSync,
  openSync,
  readFileSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import { CallError, type StepOutcome } from "@cuewire/safety-core";
import * as z from "zod";

const VERSION = 1;
const CLAIM_MS = 5_000;
const PRIVATE_FOLDER = 0o700;
const PRIVATE_FILE = 0o600;

const OUTCOMES = [
  "sent",
  "acknowledged",
  "verified",
  "not_sent",
  "rejected",
  "mismatch",
  "awaiting_answer",
  "unknown",
] as const satisfies readonly StepOutcome[];

const place = { step: z.number(), command: z.number() };
const failure = { code: z.string().optional(), error: z.string().optional() };
const verdict = { outcome: z.enum(OUTCOMES), duration_ms: z.number(), ...failure };

const eventSchema = z.discriminatedUnion("event", [
  z.object({ event: z.literal("start"), version: z.literal(VERSION), pid: z.number(), host: z.string() }),
  z.object({ event: z.literal("intent"), ...place }),
  z.object({ event: z.literal("skip"), ...place }),
  z.object({ event: z.literal("result"), ...place, ...verdict, state: z.unknown().optional() }),
  /** A check, or a step's own read-back. */
  z.object({ event: z.literal("check"), step: z.number(), ...verdict }),
  z.object({ event: z.literal("end"), ...failure }),
]);
const formatSchema = z.object({ event: z.literal("start"), version: z.number() });
const timeSchema = z.object({ time: z.string() });

export type RunEvent = z.output<typeof eventSchema>;
export type Attempt = (RunEvent & { time: string })[];

/** The record of one plan's run: a JSON Lines file for each attempt, written by the one process that created it. */
export class RunLog {
  constructor(
    private readonly folder: string,
    private readonly planId: string,
  ) {}

  has(attempt: number): boolean {
    return existsSync(this.#path(attempt));
  }

  attempts(): Attempt[] {
    const attempts: Attempt[] = [];
    while (this.has(attempts.length + 1)) attempts.push(this.#read(attempts.length + 1));
    return attempts;
  }

  /** Of two processes that claim an attempt, one gets it. */
  claim(attempt: number): void {
    const start = line({ event: "start", version: VERSION, pid: process.pid, host: hostname() });
    try {
      mkdirSync(this.folder, { recursive: true, mode: PRIVATE_FOLDER });
      writeFileSync(this.#path(attempt), start, { flag: "wx", mode: PRIVATE_FILE });
    } catch (cause) {
      if (this.has(attempt) && (cause as NodeJS.ErrnoException).code === "EEXIST") throw takenOver(this.planId);
      throw unwritable(cause);
    }
  }

  /** An intent is on the disk before this returns, so that not even a power cut can lead to a second send. */
  append(attempt: number, event: RunEvent): void {
    try {
      // No O_CREAT: a log that has been deleted must not start again without its past.
      const descriptor = openSync(this.#path(attempt), constants.O_WRONLY | constants.O_APPEND);
      try {
        writeFileSync(descriptor, line(event));
        if (event.event === "intent") fdatasyncSync(descriptor);
      } finally {
        closeSync(descriptor);
      }
    } catch (cause) {
      throw unwritable(cause);
    }
  }

  askToCancel(attempt: number): void {
    writeFileSync(this.#path(attempt, "cancel"), "", { mode: PRIVATE_FILE });
  }

  isCancelled(attempt: number): boolean {
    return existsSync(this.#path(attempt, "cancel"));
  }

  #path(attempt: number, extension = "jsonl"): string {
    return join(this.folder, `${this.planId}.${attempt}.${extension}`);
  }

  #read(attempt: number): Attempt {
    const path = this.#path(attempt);
    try {
      // What follows the last line end is torn. A torn intent was never acted on; a torn result leaves its intent.
      const lines = readFileSync(path, "utf8").split("\n").slice(0, -1);
      // Another process has made the file, and is about to write its first line.
      if (lines.length === 0 && Date.now() - statSync(path).mtimeMs < CLAIM_MS) throw takenOver(this.planId);
      const { version } = formatSchema.parse(JSON.parse(lines[0] ?? ""));
      if (version !== VERSION) {
        throw new CallError(
          "store_version",
          `The trace in ${path} has format ${version}; this release reads ${VERSION}.`,
        );
      }
      return lines.map((text) => {
        const json: unknown = JSON.parse(text);
        return { ...eventSchema.parse(json), ...timeSchema.parse(json) };
      });
    } catch (cause) {
      if (cause instanceof CallError) throw cause;
      const message = `The trace in ${path} is damaged, so nobody can tell what was sent. Check the console and make a new plan.`;
      throw new CallError("trace_damaged", message, { cause });
    }
  }
}

const line = (event: RunEvent): string => `${JSON.stringify({ ...event, time: new Date().toISOString() })}\n`;

const unwritable = (cause: unknown): CallError =>
  new CallError("trace_unwritable", `The plan stopped, as its trace cannot be written: ${(cause as Error).message}.`, {
    cause,
  });

export const takenOver = (planId: string): CallError =>
  new CallError("plan_taken", `Another call is running plan ${planId}, or has run it. Read its trace.`);
