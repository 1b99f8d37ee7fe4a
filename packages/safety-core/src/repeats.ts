import { randomUUID } from "node:crypto";
import { rmSync, statSync, writeSync } from "node:fs";
import { join } from "node:path";
import type { ConsoleIdentity, PlannedCommand, StepOutcome } from "./command.js";
import { digest, isRunning, listFolder, logLine, parseLogLine, readText, withSharedLog } from "./files.js";

export const DOUBLE_PRESS_MS = 250;
const DOUBT_MS = 60_000;
const OVERDUE_MS = 250;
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

/** Reports what became of a command that `begin` let through. A later report replaces an earlier one. */
export type EndAttempt = (outcome: StepOutcome) => void;

/** The files that concern one command. */
interface Paths {
  own: string;
  /** For a command that names its playback: the latest of its kind on any named playback. */
  group: string | undefined;
  /** Whatever it might repeat: itself, and its named or unnamed form. */
  watched: string[];
}

/**
 * Remembers the latest Go, macro or relative write of each kind, in files, since a client may run two servers or
 * restart one. When the files cannot be used, it still remembers this process's own.
 */
export class Repeats {
  readonly #folder: string;
  readonly #unfiled = new Map<string, Attempt>();
  #sweptAt = 0;

  constructor(
    home: string,
    private readonly now: () => number = Date.now,
  ) {
    this.#folder = join(home, "recent");
  }

  /**
   * Whether the same command went out in the last minute with no answer: none came, its server died while sending it,
   * or another server is still waiting for one.
   */
  inDoubt(identity: ConsoleIdentity, command: PlannedCommand): boolean {
    return this.#latest(this.#paths(identity, command)).some(({ outcome, pid, at, endedAt = at }) => {
      const ageMs = this.now() - endedAt;
      if (ageMs >= DOUBT_MS) return false;
      if (outcome !== undefined) return outcome === "unknown";
      // This process's own is ahead in its queue, and will have ended by the time that a repeat is judged.
      return pid !== process.pid && (ageMs >= OVERDUE_MS || !isRunning(pid));
    });
  }

  /** Whether the same Go or macro went out less than `windowMs` before this call arrived, or since. */
  isDoublePress(identity: ConsoleIdentity, command: PlannedCommand, arrivedAt: number, windowMs: number): boolean {
    if (command.press === undefined) return false;
    return this.#latest(this.#paths(identity, command)).some((last) => this.#tooSoon(last, arrivedAt, windowMs));
  }

  /** Records that a command is about to go out. Undefined means that it is a double press and must not. */
  begin(
    identity: ConsoleIdentity,
    command: PlannedCommand,
    arrivedAt: number,
    windowMs: number,
  ): EndAttempt | undefined {
    const paths = this.#paths(identity, command);
    if (!paths) return () => {};
    if (this.isDoublePress(identity, command, arrivedAt, windowMs)) return undefined;
    const { own, group } = paths;
    const previous = new Map((group ? [own, group] : [own]).map((path) => [path, this.#last(path)]));
    const attempt: Attempt = { version: 1, id: randomUUID(), pid: process.pid, at: this.now() };
    if (!this.#claim(own, attempt, arrivedAt, command.press === undefined ? 0 : windowMs)) return undefined;
    if (group) this.#file(group, attempt);
    return (outcome) => {
      const ended = { ...attempt, outcome, endedAt: this.now() };
      // A command that never left must not clear the doubt about the one before it.
      for (const [path, before] of previous) this.#file(path, outcome === "not_sent" ? (before ?? ended) : ended);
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
    if (won === undefined) this.#unfiled.set(path, attempt);
    return won ?? true;
  }

  #file(path: string, attempt: Attempt): void {
    const filed = bestEffort(() =>
      withSharedLog(path, (descriptor, size) => writeSync(descriptor, logLine(descriptor, size, attempt))),
    );
    if (filed) this.#unfiled.delete(path);
    else this.#unfiled.set(path, attempt);
  }

  #tooSoon(last: Attempt | undefined, arrivedAt: number, windowMs: number): boolean {
    // A press from the future means that the clock was set back.
    if (!last || windowMs <= 0 || last.outcome === "not_sent" || last.at > this.now()) return false;
    return arrivedAt - last.at < windowMs;
  }

  #latest(paths: Paths | undefined): Attempt[] {
    return paths?.watched.flatMap((path) => this.#last(path) ?? []) ?? [];
  }

  /** On a full disk the file can still be read, and is out of date. */
  #last(path: string): Attempt | undefined {
    const filed = bestEffort(() => statSync(path, { throwIfNoEntry: false }) && withSharedLog(path, lastAttempt));
    const unfiled = this.#unfiled.get(path);
    return filed && (!unfiled || filed.at > unfiled.at) ? filed : unfiled;
  }

  #paths({ console, address }: ConsoleIdentity, { press, relative, keyIfUnnamed }: PlannedCommand): Paths | undefined {
    const key = press ?? relative;
    if (key === undefined) return undefined;
    const path = (...names: string[]): string =>
      join(this.#folder, `${digest([console, address.toLowerCase(), ...names])}.log`);
    const own = path(key);
    return keyIfUnnamed === undefined
      ? { own, group: undefined, watched: [own, path(key, "named")] }
      : { own, group: path(keyIfUnnamed, "named"), watched: [own, path(keyIfUnnamed)] };
  }

  #sweep(): void {
    this.#sweptAt = this.now();
    for (const file of listFolder(this.#folder)) {
      const path = join(this.#folder, file);
      if (this.now() - statSync(path).mtimeMs >= KEEP_MS) rmSync(path, { force: true });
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
