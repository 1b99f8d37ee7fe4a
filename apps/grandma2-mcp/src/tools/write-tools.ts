import type { Tool } from "@cuewire/server-kit";
import type { Ma2Types } from "../types.js";
import { commandTools } from "./command-tools.js";
import { objectTools } from "./object-tools.js";
import { playbackTools } from "./playback-tools.js";
import { programmerTools } from "./programmer-tools.js";
import { setupTools } from "./setup-tools.js";
import { storeTools } from "./store-tools.js";

export const writeTools: readonly Tool<Ma2Types>[] = [
  ...commandTools,
  ...playbackTools,
  ...programmerTools,
  ...storeTools,
  ...objectTools,
  ...setupTools,
];
