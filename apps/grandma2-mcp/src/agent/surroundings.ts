import type { Tool } from "@cuewire/server-kit";
import type { Ma2Types } from "../types.js";

/** What these tools need from the rest of the server. */
export interface Surroundings {
  /** Every tool that the server offers. */
  tools(): readonly Tool<Ma2Types>[];
  address(): string;
  /** The latest lines that the console printed unasked, oldest first. */
  consoleLines(): readonly object[];
}
