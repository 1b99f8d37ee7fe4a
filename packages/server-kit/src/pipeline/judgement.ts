import {
  CallError,
  type ConsoleIdentity,
  DOUBLE_PRESS_MS,
  EFFECTS,
  type Effect,
  type Judgement,
  judge,
  type Venue,
} from "@cuewire/safety-core";
import type { ConsoleTypes, Plan, WriteTool } from "../tool.js";
import { doublePress, isSamePress } from "./send.js";
import type { Services } from "./services.js";

const MAX_BATCH = 1000;

export const pressWindowOf = ({ section }: Venue): number => section.min_go_interval_ms ?? DOUBLE_PRESS_MS;

/** Refuses a plan that is too long, or that does more than its tool tells clients it can. */
export function checkPlan<Types extends ConsoleTypes>(
  tool: WriteTool<Types>,
  { commands }: Plan<Types>,
  highest: Effect,
): void {
  if (commands.length > MAX_BATCH) {
    throw new CallError("batch_too_large", `This comes to ${commands.length} commands; the limit is ${MAX_BATCH}.`);
  }

  const excess = commands.find(({ effect }) => EFFECTS.indexOf(effect) > EFFECTS.indexOf(highest));
  if (!excess) return;
  const why = excess.reason ? ` (${excess.reason})` : "";
  throw new CallError(
    "effect_exceeded",
    `\`${excess.text}\` is ${excess.effect}${why}, and ${tool.name} can be at most ${highest}.`,
  );
}

/** Policy's verdict, together with the guards against a repeated Go. */
export function judgePlan<Types extends ConsoleTypes>(
  { runtime, lock, arming, opened, repeats }: Services<Types>,
  { commands }: Plan<Types>,
  venue: Venue<Types["venue"]>,
  identity: ConsoleIdentity,
  arrivedAt: number,
): Judgement {
  const judgement = judge(commands, {
    mode: runtime.mode,
    locked: lock.isOn(),
    isArmed: () => arming.armedUntil(identity) !== undefined,
    venue,
    rules: opened.venue,
    forbids: opened.forbids,
  });
  if (judgement.verdict === "refuse") return judgement;

  const repeatable = commands.filter(
    ({ effect, press, relative }) => effect !== "stop" && (press ?? relative) !== undefined,
  );
  const windowMs = pressWindowOf(venue);
  if (repeatable.some((command) => repeats.isDoublePress(identity, command, arrivedAt, windowMs))) {
    const { code, message } = doublePress(windowMs);
    return { verdict: "refuse", code, reasons: [message] };
  }
  const repeatsEarlier = (command: Types["command"], index: number): boolean =>
    repeatable.slice(0, index).some((earlier) => isSamePress(earlier, command));
  if (venue.section.min_go_interval_ms && repeatable.some(repeatsEarlier)) {
    const reason = `This call presses the same Go or macro twice, and the venue file wants ${windowMs} ms between them.`;
    return { verdict: "refuse", code: "venue_limit", reasons: [reason] };
  }
  const doubts = repeatable
    .filter((command) => repeats.inDoubt(identity, command))
    .map(
      ({ text }) =>
        `\`${text}\` repeats a write of the last minute whose outcome is unknown, so it might happen twice.`,
    );
  if (doubts.length === 0) return judgement;
  return { verdict: "ask", code: "needs_approval", reasons: [...judgement.reasons, ...doubts] };
}
