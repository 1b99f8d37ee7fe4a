import type { CallResult } from "@cuewire/test-kit/client";
import type { Random, Weighted } from "./random.js";

export const LOOPBACK = "127.0.0.1";

/** Short, so that a stall costs little time. */
export const REPLY_TIMEOUT_MS = 400;

export const FIRST_MARK = 100_000;
export const LAST_MARK = 999_999;

/** A mark is a six-digit number that one write carries, in a value, a label or a cue number. */
export const marksIn = (text: string): number[] => (text.match(/\b[1-9]\d{5}\b/g) ?? []).map(Number);

/** One call, with what is known of it beforehand. Its marks are those in its arguments. */
export interface Action {
  tool: string;
  args: object;
  /** Policy must stop it, whatever the link does. */
  forbidden?: boolean;
  /** The person at the client approves it. Anything else that asks is declined. */
  approved?: boolean;
  /** The console answers it with an error. */
  invalid?: boolean;
  /** It is made twice at once, and only one may go out. */
  doubled?: boolean;
  /** The only answer that belongs to this call, and where a result holds it. */
  answer?: { expected: string; in(result: CallResult): unknown };
  /** What the simulator holds now at the place that this writes. */
  held?(): unknown;
}

export type ActionMaker = (mark: () => number, random: Random) => Action;

/** A console's part in the campaign. */
export interface Stage {
  app: string;
  venue: string;
  actions: Weighted<ActionMaker>;
  /** A write that must succeed once the faults are over. */
  plainWrite: ActionMaker;
  /** What an operator would do first, such as closing a pop-up. */
  clearing?: Action;
  /** Aims a server at the proxy. `life` counts the server's starts, from 0. */
  env(proxy: { tcpPort: number; udpPort: number }, life: number): Record<string, string>;
  /** Starts a fresh simulator, which reports each command before it carries it out. Its quirks are drawn anew. */
  boot(onReceived: (text: string) => void, random: Random): Promise<{ port: number; stop(): Promise<void> }>;
}
