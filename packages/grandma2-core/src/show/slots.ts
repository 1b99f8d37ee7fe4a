import { CallError } from "@cuewire/safety-core";
import type { Reader } from "../connection/reader.js";
import { pageRange } from "./executors.js";

export interface SlotRequest {
  /** An object keyword, such as `Group`. */
  kind: string;
  /** The preset type of a `Preset`, or the page of an `Executor`. */
  within?: number | undefined;
  count: number;
  /** Default 1. */
  from?: number | undefined;
  /** They must follow one another. */
  consecutive?: boolean | undefined;
}

const LAST_POOL_SLOT = 9999;
const LAST_EXECUTOR = 190;
const isExecutorGap = (slot: number): boolean => slot > 90 && slot <= 100;

/** The lowest slots that are empty now, as whole ids such as `7` or `4.7`. Throws when there are too few. */
export async function freeSlots(reader: Reader, request: SlotRequest): Promise<string[]> {
  const { kind, within, count, from = 1, consecutive = false } = request;
  const isExecutor = kind === "Executor";
  const nested = isExecutor || kind === "Preset";
  if (nested && within === undefined) {
    throw new CallError("invalid_arguments", `Name the ${isExecutor ? "page" : "preset type"} to look in.`);
  }
  const objects = isExecutor ? pageRange(within ?? 1) : nested ? `Preset ${within}.*` : kind;
  const taken = new Set((await reader.list(objects)).map(({ id }) => Number(id.split(".").at(-1))));

  let free: number[] = [];
  for (let slot = from; slot <= (isExecutor ? LAST_EXECUTOR : LAST_POOL_SLOT) && free.length < count; slot++) {
    if (!taken.has(slot) && !(isExecutor && isExecutorGap(slot))) free.push(slot);
    else if (consecutive) free = [];
  }
  if (free.length < count) {
    const run = consecutive ? " in a row" : "";
    throw new CallError("no_free_slots", `There are not ${count} free slots${run} in ${objects}, from ${from} up.`);
  }
  return free.map((slot) => (nested ? `${within}.${slot}` : String(slot)));
}
