import type { PlannedCommand } from "@cuewire/safety-core";
import type { Action } from "../effects/types.js";

export interface TalkLine {
  /** Its place in the caller's script, from 1. */
  lineNumber: number;
  text: string;
}

/** The highest brightness that one write can leave behind. */
export interface Level {
  path: string;
  /** `null` when it cannot be worked out. */
  percent: number | null;
}

/** A line for Talk TCP, or the lines of one datagram. */
export interface TalkCommand extends PlannedCommand {
  transport: "tcp" | "udp";
  lines: readonly TalkLine[];
  actions: readonly Action[];
  /** The script has chosen a destination by this point, so live-control commands may not act on Master. */
  rerouted: boolean;
  /** Worked out only when the venue limits brightness. */
  levels: readonly Level[];
}

/** Reads a property's present value, or gives `undefined` when BEYOND does not tell. */
export type ReadValue = (path: string) => Promise<number | string | undefined>;
