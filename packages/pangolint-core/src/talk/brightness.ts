import type { Action, PropertyWrite } from "../effects/types.js";
import { classesOf, directWrites, isCommand, unboundedReason, unseenReason } from "./classify.js";
import type { Level, ReadValue } from "./command.js";

const MASTER = "Master.Brightness";
const FULL = 100;

/** Paths that no other path in this list can be another name for. */
const FOLLOWED = /^(Master\.(Show)?Brightness|Zone\.\d+\.Brightness)$/;

/** "Brighhtness" is one of BEYOND's own spellings. */
const isLevel = ({ path }: PropertyWrite): boolean => /brigh[^.]*$/i.test(path) && !/\.preview\.fog/i.test(path);

/** Follows brightness through a script, line by line, so that a delta can be judged by where it ends. */
export class BrightnessTracker {
  readonly #known = new Map<string, number>();
  /** Something has happened after which no present value can be relied on. */
  #lost = false;
  /** A BlackOut may have put Master back to full, which matters once something makes light again. */
  #reset: "in this script" | "earlier" | undefined;

  constructor(
    private readonly read: ReadValue,
    afterBlackOut = false,
  ) {
    if (afterBlackOut) this.#reset = "earlier";
  }

  async levelsOf(actions: readonly Action[]): Promise<Level[]> {
    const levels: Level[] = [];
    for (const action of actions) {
      const isUnknownLevel = action.kind === "unknown-command" && /brigh/i.test(action.name);
      if (isUnknownLevel || unboundedReason(action)) levels.push({ path: "brightness", percent: null });
      const writes = action.writes.filter(isLevel);
      if (this.#reset && writes.length === 0 && classesOf(action).includes("output-enabling")) {
        levels.push({ path: `${MASTER}, which BlackOut resets,`, percent: await this.#sinceReset() });
      }
      if (isCommand(action, "BlackOut")) this.#reset = "in this script";
      else if (writes.some(({ path, mode }) => path === MASTER && mode === "set")) this.#reset = undefined;
      this.#lost ||= writes.some((write) => !isFollowable(action, write));
      for (const write of writes) {
        const percent = await this.#after(write);
        if (percent === null) this.#lost = true;
        else this.#known.set(write.path, percent);
        const lowers = write.mode === "add" && typeof write.value === "number" && write.value <= 0;
        if (!lowers) levels.push({ path: write.path, percent });
      }
      const animates = action.kind === "command" && action.command.name.startsWith("Animate") && writes.length > 0;
      this.#lost ||= animates || isCommand(action, "BlackOut") || unseenReason(action) !== undefined;
    }
    return levels;
  }

  /** Since an earlier call's BlackOut, someone may have turned Master down again. */
  async #sinceReset(): Promise<number> {
    const present = this.#reset === "earlier" ? (this.#known.get(MASTER) ?? (await this.read(MASTER))) : undefined;
    if (typeof present !== "number") return FULL;
    this.#known.set(MASTER, present);
    return present;
  }

  async #after({ path, mode, value }: PropertyWrite): Promise<number | null> {
    if (typeof value !== "number" || mode === "toggle") return null;
    // What BEYOND makes of a negative level that it stores unchecked is not known.
    if (mode === "set") return Math.abs(value);
    const present = this.#lost ? undefined : (this.#known.get(path) ?? (await this.read(path)));
    return typeof present === "number" ? Math.max(0, present + value) : null;
  }
}

function isFollowable(action: Action, { path }: PropertyWrite): boolean {
  const runsNow = action.via.every((step) => step === "ExecCmd");
  // Whether a destination outlasts its line is not known, so a routed write may land on Master.
  const routed = directWrites(action).length === 0 && !path.startsWith("Master.");
  return runsNow && !routed && FOLLOWED.test(path);
}
