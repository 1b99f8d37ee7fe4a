import { setFlagsFromString } from "node:v8";
import type { RoomContext } from "@cuewire/qsys-core";
import type { ToolContext } from "@cuewire/server-kit";
import type { Qsys } from "../types.js";

/**
 * Each survey of a large room is soon garbage, and V8 would let the heap grow to four times what is in use before
 * collecting it. Set on use, because changing a flag at start-up voids the compile cache.
 */
const collectSooner = (): void => setFlagsFromString("--heap-growing-percent=30");

export function roomContext({ reader, venue, signal, progress, warn }: ToolContext<Qsys>): RoomContext {
  collectSooner();
  return { reader, namedControls: venue.named_controls, signal, progress, warn };
}
