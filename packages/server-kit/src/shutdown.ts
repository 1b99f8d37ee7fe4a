import { setTimeout as sleep } from "node:timers/promises";
import type { Instance } from "./instance.js";

const FINISH_MS = 500;
const CLOSE_MS = 200;
const FLUSH_MS = 100;

const flushed = (stream: NodeJS.WriteStream): Promise<unknown> => new Promise((resolve) => stream.write("", resolve));

/** Exits once what was printed has left. */
export async function exit(code: number, withinMs?: number): Promise<never> {
  const flushing = Promise.all([flushed(process.stdout), flushed(process.stderr)]);
  await (withinMs === undefined ? flushing : Promise.race([flushing, sleep(withinMs)]));
  process.exit(code);
}

export async function closePromptly(instance: Instance, withinMs = CLOSE_MS): Promise<void> {
  await Promise.race([instance.close().catch(() => {}), sleep(withinMs)]);
}

/** Ends the process within a second, after giving running calls a moment to finish and be journalled. */
export async function shutDown(instance: Instance, letCallsFinish: boolean): Promise<never> {
  if (letCallsFinish) {
    // Requests read just before the end of input have not reached the pipeline yet.
    await new Promise(setImmediate);
    await Promise.race([instance.idle(), sleep(FINISH_MS)]);
  }
  await closePromptly(instance);
  await new Promise(setImmediate);
  return exit(0, FLUSH_MS);
}

export function onSignal(stop: () => void): void {
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) process.once(signal, stop);
}
