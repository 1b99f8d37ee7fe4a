import { randomUUID } from "node:crypto";
import { rmSync, statSync, writeSync } from "node:fs";
import { join } from "node:path";
import type { ConsoleIdentity, PlannedCommand, StepOutcome } from "./command.js";
import { digest, isRunning, listFolder, logLine, parseLogLine, readText, withSharedLog } from "./files.js";

export const DOUBLE_PRESS_MS = 250;
const DOUBT_MS = 60_000;
const TAIL_BYTES = 2048;
const KEEP_MS = 24 * 60 * 60 * 1000;

interface Attempt {
  version: 1;
  id: string;
  pid: number;
  at: number;
  /** Absent while it is being sent. */
  outcome?: StepOutcome;
  endedAt?: number;
}

/** Reports what became of a command that `begin` let through. */
export type EndAttempt = (outcome: StepOutcome) => void;

/**
 * Remembers the latest Go, macro or relative write of each kind, in files, since a client may run two servers or
 * restart one. When the files cannot be used, it still remembers this process's own.
 */
export class Repeats {
  readonly #folder: string;
  readonly #own = new Map<string, Attempt>();
  #sweptAt = 0;

  constructor(
    home: string,
    private readonly now: () => number = Date.now,
  ) {
    this.#folder = join(home, "recent");
  }

  /** Whether the same command went out in the last minute with no answer, or its server died while sending it. */
  inDoubt(identity: ConsoleIdentity, command: PlannedCommand): boolean {
    const last = this.#last(identity, command);
    if (!last || this.now() - (last.endedAt ?? last.at) >= DOUBT_MS) return false;
    return last.outcome === "unknown" || (last.outcome === undefined && !isRunning(last.pid));
  }

  /** Whether the same Go or macro went out less than `windowMs` before this call arrived, or since. */
  isDoublePress(identity: ConsoleIdentity, command: PlannedCommand, arrivedAt: number, windowMs: number): boolean {
    return command.press !== undefined && this.#tooSoon(this.#last(identity, command), arrivedAt, windowMs);
  }

  /** Records that a command is about to go out. Undefined means that it is a double press and must not. */
  begin(
    identity: ConsoleIdentity,
    command: PlannedCommand,
    arrivedAt: number,
    windowMs: number,
  ): EndAttempt | undefined {
    const path = this.#path(identity, command);
    if (!path) return () => {};
    const window = command.press === undefined ? 0 : windowMs;
    if (this.#tooSoon(this.#own.get(path), arrivedAt, window)) return undefined;
    const previous = this.#last(identity, command);
    const attempt: Attempt = { version: 1, id: randomUUID(), pid: process.pid, at: this.now() };
    if (!this.#claim(path, attempt, arrivedAt, window)) return undefined;
    this.#own.set(path, attempt);
    return (outcome) => {
      const ended = { ...attempt, outcome, endedAt: this.now() };
      // A command that never left must not clear the doubt about the one before it.
      const latest = outcome === "not_sent" ? (previous ?? ended) : ended;
      this.#own.set(path, latest);
      bestEffort(() =>
        withSharedLog(path, (descriptor, size) => writeSync(descriptor, logLine(descriptor, size, latest))),
      );
      if (this.now() - this.#sweptAt > KEEP_MS) bestEffort(() => this.#sweep());
    };
  }

  /** Appends are ordered, so of two processes that press at once, the one whose line comes first wins. */
  #claim(path: string, attempt: Attempt, arrivedAt: number, windowMs: number): boolean {
    const won = bestEffort(() =>
      withSharedLog(path, (descriptor, size) => {
        if (this.#tooSoon(lastAttempt(descriptor, size), arrivedAt, windowMs)) return false;
        writeSync(descriptor, logLine(descriptor, size, attempt));
        const ahead = attemptsIn(readText(descriptor, size, TAIL_BYTES));
        const own = ahead.findIndex(({ id }) => id === attempt.id);
        return !ahead.slice(0, Math.max(own, 0)).some((other) => this.#tooSoon(other, arrivedAt, windowMs));
      }),
    );
    return won ?? true;
  }

  #tooSoon(last: Attempt | undefined, arrivedAt: number, windowMs: number): boolean {
    // A press from the future means that the clock was set back.
    if (!last || windowMs <= 0 || last.outcome === "not_sent" || last.at > this.now()) return false;
    return arrivedAt - last.at < windowMs;
  }

  #last(identity: ConsoleIdentity, command: PlannedCommand): Attempt | undefined {
    const path = this.#path(identity, command);
    if (!path) return undefined;
    const shared = bestEffort(() => statSync(path, { throwIfNoEntry: false }) && withSharedLog(path, lastAttempt));
    return shared ?? this.#own.get(path);
  }

  #path({ console, address }: ConsoleIdentity, command: PlannedCommand): string | undefined {
    const key = command.press ?? command.relative;
    return key === undefined ? undefined : join(this.#folder, `${digest([console, address.toLowerCase(), key])}.log`);
  }

  #sweep(): void {
    this.#sweptAt = this.now();
    for (const file of listFolder(this.#folder)) {
      const path = join(this.#folder, file);
      if (this.now() - statSync(path).mtimeMs < KEEP_MS) continue;
      rmSync(path, { force: true });
      this.#own.delete(path);
    }
  }
}

const attemptsIn = (text: string): Attempt[] =>
  text.split("\n").flatMap((line) => (parseLogLine(line) as Attempt | undefined) ?? []);

function lastAttempt(descriptor: number, size: number): Attempt | undefined {
  const length = Math.min(size, TAIL_BYTES);
  const lines = readText(descriptor, size - length, length).split("\n");
  return attemptsIn(lines.slice(-3).join("\n")).at(-1);
}

/** The show goes on when the home folder is full or read-only. */
function bestEffort<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}
