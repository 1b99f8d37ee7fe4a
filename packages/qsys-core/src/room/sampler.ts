import { setTimeout as sleep } from "node:timers/promises";
import { LinkError } from "@cuewire/link";
import { QRC_ERROR, QrcError, type Reading } from "@cuewire/qrc";
import { CallError } from "@cuewire/safety-core";
import pMap from "p-map";
import { type ControlState, labelOf, round } from "../controls.js";
import { explain } from "../core/errors.js";
import { namesByComponent } from "../core/read-controls.js";
import type { Watcher } from "../core/reader.js";
import { listSome } from "../text.js";
import { type RoomContext, stopIfCancelled } from "./survey.js";

/** How much of the time was seen. */
export interface Coverage {
  seconds: number;
  polls: number;
  /** Anything briefer than this may have been missed. */
  longest_gap_ms: number;
  /** Time for which no Core answered. */
  blind_ms: number;
  takeovers: { from: string; to: string }[];
}

/** Gets each poll's changes, with the time since the start and how much of that was seen. `true` ends the watch. */
type OnPoll = (changes: readonly Reading[], time: { elapsedMs: number; seenMs: number }) => boolean;

/** Three polls fall within a peak of 100 ms. What a Core can bear is not known, so a large group is polled less. */
const POLL_MS = 30;
const LARGE_GROUP = { controls: 2000, pollMs: 250 };
/** How long the last poll may take, once the time is up. */
const GRACE_MS = 1000;

/** A control that is in one group under both of its names is reported only once. */
const groupOf = (component: string | undefined): string => (component === undefined ? "named" : "components");

async function enrol(watcher: Watcher, controls: readonly ControlState[], signal?: AbortSignal): Promise<void> {
  const add = ([Name, names]: [string | undefined, string[]]): Promise<unknown> => {
    stopIfCancelled(signal);
    const Id = groupOf(Name);
    if (Name === undefined) return watcher.call("ChangeGroup.AddControl", { Id, Controls: names });
    const Controls = names.map((name) => ({ Name: name }));
    return watcher.call("ChangeGroup.AddComponentControl", { Id, Component: { Name, Controls } });
  };
  await pMap(namesByComponent(controls), add, { concurrency: 1 });
}

/** A lost link, a Core on standby, or a group that went with its design: the client mends each of them by itself. */
const mayPass = (error: unknown): boolean =>
  error instanceof LinkError ||
  (error instanceof QrcError && (error.code === QRC_ERROR.standby || error.code === QRC_ERROR.unknownChangeGroup));

async function pollUntil(
  watcher: Watcher,
  context: RoomContext,
  { seconds, pollMs }: { seconds: number; pollMs: number },
  onPoll: OnPoll,
): Promise<Omit<Coverage, "takeovers">> {
  const start = performance.now();
  const tally = { polls: 0, longestMs: 0, blindMs: 0, lastMs: 0, reported: -1 };
  let wasBroken = false;
  watcher.on("reset", () => {
    wasBroken = true;
  });
  const account = (elapsedMs: number): void => {
    tally.longestMs = Math.max(tally.longestMs, elapsedMs - tally.lastMs);
    if (wasBroken) tally.blindMs += elapsedMs - tally.lastMs;
    tally.lastMs = elapsedMs;
  };
  const ids = [...watcher.changeGroups.keys()];
  for (let isOver = false; !isOver; ) {
    const askedAt = performance.now();
    let isHeard = true;
    for (const Id of ids) {
      const poll = await watcher.call("ChangeGroup.Poll", { Id }).catch((error: unknown) => {
        if (!mayPass(error)) throw error;
      });
      isHeard &&= poll !== undefined;
      wasBroken ||= !isHeard;
      if (!poll) break;
      const elapsedMs = performance.now() - start;
      account(elapsedMs);
      wasBroken = false;
      isOver = onPoll(poll.Changes, { elapsedMs, seenMs: elapsedMs - tally.blindMs }) || isOver;
    }
    stopIfCancelled(context.signal);
    if (isHeard) tally.polls += 1;
    const now = performance.now();
    const whole = Math.floor((now - start) / 1000);
    if (whole > tally.reported && whole < seconds) context.progress?.(whole, seconds, "Watching");
    tally.reported = whole;
    isOver ||= now - start >= seconds * 1000;
    if (!isOver) await sleep(Math.max(1, Math.min(askedAt + pollMs, start + seconds * 1000) - now));
  }
  if (wasBroken) account(performance.now() - start);
  return {
    seconds: round(tally.lastMs / 1000, 2),
    polls: tally.polls,
    longest_gap_ms: Math.round(tally.longestMs),
    blind_ms: Math.round(tally.blindMs),
  };
}

/** Polls on a connection of its own, whose change groups are apart from the caller's four and end with it. */
export async function sample(
  context: RoomContext,
  controls: readonly ControlState[],
  seconds: number,
  onPoll: OnPoll,
): Promise<Coverage> {
  const { signal, warn } = context;
  const watcher = await context.reader.openWatcher();
  const close = (): void => watcher.close();
  const takeovers: Coverage["takeovers"] = [];
  const gone: string[] = [];
  watcher.on("takeover", (takeover) => void takeovers.push(takeover));
  watcher.on("controlGone", (_id, control) => void gone.push(labelOf(control)));
  signal?.addEventListener("abort", close);
  let overdue: NodeJS.Timeout | undefined;
  try {
    await enrol(watcher, controls, signal);
    overdue = setTimeout(close, seconds * 1000 + GRACE_MS);
    const pollMs = controls.length > LARGE_GROUP.controls ? LARGE_GROUP.pollMs : POLL_MS;
    const coverage = await pollUntil(watcher, context, { seconds, pollMs }, onPoll);
    if (coverage.polls === 0) throw new CallError("no_answer", "The Core answered no poll, so nothing was seen.");
    if (coverage.blind_ms > 0) warn?.(`Nothing was seen for ${coverage.blind_ms} ms, while no Core answered.`);
    if (gone.length > 0) warn?.(`The design changed during the watch, and no longer has ${listSome(gone)}.`);
    return { ...coverage, takeovers };
  } catch (error) {
    stopIfCancelled(signal);
    throw explain(error);
  } finally {
    clearTimeout(overdue);
    signal?.removeEventListener("abort", close);
    close();
  }
}
