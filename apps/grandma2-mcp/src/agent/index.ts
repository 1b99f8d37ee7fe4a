import type { OpenConsole, Runtime } from "@cuewire/server-kit";
import type { Ma2Types } from "../types.js";
import { prompts } from "./prompts.js";
import { resources } from "./resources.js";
import type { AgentSettings } from "./settings.js";
import type { Surroundings } from "./surroundings.js";
import { agentTools } from "./tools.js";
import type { Workbench } from "./workbench.js";

export function agentParts(
  settings: AgentSettings,
  runtime: Runtime,
  server: Surroundings,
): Required<Pick<OpenConsole<Ma2Types>, "tools" | "prompts" | "resources">> {
  let opened: Promise<Workbench> | undefined;
  const bench = (): Promise<Workbench> => {
    opened ??= import("./workbench.js").then((loaded) => new loaded.Workbench(settings, runtime, server));
    return opened;
  };
  return { tools: agentTools(bench), prompts, resources: resources(server) };
}
