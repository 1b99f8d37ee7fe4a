import type { JournalRecord } from "@cuewire/safety-core";
import type { CallResult } from "@cuewire/test-kit/client";
import type { Action } from "./stage.js";

export interface CallRecord extends Pick<Action, "tool" | "args" | "forbidden" | "invalid"> {
  index: number;
  marks: number[];
  /** `failed` is a protocol error, or a server that went away without being killed. */
  ending: "answered" | "cancelled" | "killed" | "hung" | "failed";
  result?: CallResult | undefined;
  failure?: string | undefined;
  /** A connection that was open during the call carried a damaged reply. */
  garbled: boolean;
  /** The lock was on from before the call until after it. */
  locked: boolean;
  /** The marks of this call that the simulator had received when the call ended. */
  receivedByEnd: number[];
  answer?: { expected: string; got: string } | undefined;
}

/** A marked command, as a simulator received it. */
export interface Receipt {
  mark: number;
  text: string;
  /** Its target held the mark once it had been carried out. */
  tookHold: boolean;
}

export interface MemorySample {
  calls: number;
  /** Heap and buffers in use after a full collection. */
  bytes: number;
  /** Sockets and timers. */
  handles: number;
}

/** All that a campaign saw. */
export interface Evidence {
  calls: CallRecord[];
  receipts: Receipt[];
  journal: JournalRecord[];
  /** What each server that ended by itself had printed. */
  crashes: string[];
  /** A plain write got through after the last fault. */
  recovered: boolean;
  /** From one server process, in order. Empty when memory was not measured. */
  memory: MemorySample[];
}
