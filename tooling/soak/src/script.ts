import type { Direction, Weather } from "./proxy.js";
import type { Random, Weighted } from "./random.js";
import { type Action, FIRST_MARK, REPLY_TIMEOUT_MS, type Stage } from "./stage.js";

/** What goes wrong during a run of calls. */
export interface Spell {
  weather?: Weather;
  stall?: { directions: Direction[]; ms: number };
  /** The console is off for the spell, and then starts afresh. */
  consoleOff?: boolean;
  locked?: boolean;
  /** The server is killed this long into the spell. */
  killAfterMs?: number;
}

export interface Line {
  index: number;
  action: Action;
  /** The client cancels the call this long after making it. */
  cancelAfterMs?: number | undefined;
  /** Begins just before this call, and ends the one before. */
  spell?: Spell | undefined;
}

/** Past the two seconds after which a queued Go is late. */
const LONG_STALL_MS = 2300;

const stall =
  (...directions: Direction[]) =>
  (random: Random): Spell => ({
    stall: { directions, ms: random.chance(5) ? LONG_STALL_MS : random.int(20, 2 * REPLY_TIMEOUT_MS) },
  });

const SPELLS: Weighted<(random: Random) => Spell> = [
  [3, () => ({})],
  [2, (random) => ({ weather: { splitBytes: random.int(1, 12) } })],
  [1, (random) => ({ weather: { delayMs: random.int(1, 6) } })],
  [2, () => ({ weather: { garblePercent: 8 } })],
  [3, () => ({ weather: { cutPercent: 6 } })],
  [1, () => ({ weather: { splitBytes: 6, delayMs: 2, cutPercent: 4 } })],
  [1, stall("requests")],
  [1, stall("replies")],
  [1, stall("requests", "replies")],
  [1, () => ({ consoleOff: true })],
  [1, () => ({ locked: true })],
  [2, (random) => ({ killAfterMs: random.int(0, 15), weather: { delayMs: 2 } })],
];

/** Every call and fault of a campaign, which follow from the seed alone. No kill comes after call `lastKill`. */
export function writeScript(stage: Stage, random: Random, calls: number, lastKill: number): Line[] {
  const actions = random.deal(stage.actions);
  const spells = random.deal(SPELLS);
  let mark = FIRST_MARK;
  let nextSpellAt = 0;
  const lines: Line[] = [];
  while (lines.length < calls) {
    const index = lines.length;
    const action = actions.next().value(() => mark++, random);
    let spell: Spell | undefined;
    if (index >= nextSpellAt) {
      spell = spells.next().value(random);
      if (index > lastKill) delete spell.killAfterMs;
      nextSpellAt = index + random.int(6, 24);
    }
    lines.push({ index, action, spell, cancelAfterMs: random.chance(4) ? random.int(0, 8) : undefined });
    if (action.doubled && lines.length < calls) lines.push({ index: index + 1, action });
  }
  return lines;
}
