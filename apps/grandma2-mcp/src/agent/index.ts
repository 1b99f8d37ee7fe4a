import type { OpenConsole, Runtime } from "@cuewire/server-kit";
import type { Ma2Types } from "../types.js";
import { contentsTool } from "./contents-tool.js";
import { historyTools } from "./history-tools.js";
import { planTools } from "./plan-tools.js";
import { prompts } from "./prompts.js";
import { resources } from "./resources.js";
import { searchTool } from "./search-tool.js";
import type { AgentSettings } from "./settings.js";
import type { Surroundings } from "./surroundings.js";
import { Workbench } from "./workbench.js";

export function agentParts(
  settings: AgentSettings,
  runtime: Runtime,
  server: Surroundings,
): Required<Pick<OpenConsole<Ma2Types>, "tools" | "prompts" | "resources">> {
  const bench = new Workbench(settings, runtime, server);
  const tools = [...planTools(bench), ...historyTools(bench), searchTool(bench), contentsTool(bench)];
  return { tools, prompts, resources: resources(server) };
}
