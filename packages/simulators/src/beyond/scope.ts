import type { Value } from "./expression.js";

/** What one connection or datagram keeps from line to line. */
export class Scope {
  /** By lower-case name. */
  readonly variables = new Map<string, Value>();
  /** The objects that live-control commands act on. */
  destination: readonly string[] = ["Master"];
}
