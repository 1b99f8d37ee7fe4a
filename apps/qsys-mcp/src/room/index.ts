import { join } from "node:path";
import { RoomStates } from "@cuewire/qsys-core";
import type { Prompt, Runtime, Tool } from "@cuewire/server-kit";
import type { Qsys } from "../types.js";
import { diagnoseTool, findTool, watchTool } from "./looking.js";
import { prompts } from "./prompts.js";
import { restoreTool, stateTool } from "./states.js";

export function roomParts({ home, simulated }: Runtime): { tools: Tool<Qsys>[]; prompts: Prompt[] } {
  const states = new RoomStates(join(home, "qsys", "states"), simulated);
  return { tools: [findTool, diagnoseTool(states), watchTool, stateTool(states), restoreTool(states)], prompts };
}
