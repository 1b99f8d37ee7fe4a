import type { Prompt, Runtime, Tool } from "@cuewire/server-kit";
import type { Qsys } from "../types.js";

export function roomParts(_runtime: Runtime): { tools: Tool<Qsys>[]; prompts: Prompt[] } {
  return { tools: [], prompts: [] };
}
