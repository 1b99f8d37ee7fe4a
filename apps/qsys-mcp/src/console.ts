import { QsysSession, qsysVenueRules } from "@cuewire/qsys-core";
import { CallError } from "@cuewire/safety-core";
import {
  journalTool,
  type OpenConsole,
  type Runtime,
  type Settings,
  type Tool,
  type ToolContext,
} from "@cuewire/server-kit";
import { roomParts } from "./room/index.js";
import type { settings } from "./settings.js";
import { changeGroupTools } from "./tools/change-groups.js";
import { connectionTools } from "./tools/connection.js";
import { readingTools } from "./tools/reading.js";
import { writingTools } from "./tools/writing.js";
import type { Qsys } from "./types.js";

/** Whatever the Core did unasked, such as a takeover, is told with the next result. */
function withNotices(tool: Tool<Qsys>): Tool<Qsys> {
  const noticing =
    <Args, Result>(act: (args: Args, context: ToolContext<Qsys>) => Result) =>
    async (args: Args, context: ToolContext<Qsys>): Promise<Awaited<Result>> => {
      try {
        return await act(args, context);
      } finally {
        for (const notice of context.reader.takeNotices()) context.warn(notice);
      }
    };
  return tool.effect === "read" ? { ...tool, run: noticing(tool.run) } : { ...tool, plan: noticing(tool.plan) };
}

export function openConsole(values: Settings<typeof settings>, runtime: Runtime): OpenConsole<Qsys> {
  const { QSYS_HOST: host, QSYS_PORT: port, QSYS_BACKUP_HOST: backupHost } = values;
  if (backupHost !== undefined && host === undefined) {
    throw new CallError("invalid_setting", "QSYS_BACKUP_HOST needs QSYS_HOST, the pair's primary Core.");
  }
  const driver = new QsysSession({
    host,
    port,
    backup: backupHost === undefined ? undefined : { host: backupHost, port: values.QSYS_BACKUP_PORT ?? port },
    user: values.QSYS_USER,
    password: values.QSYS_PASSWORD,
    allowedHosts: values.QSYS_ALLOWED_HOSTS,
    timeoutMs: values.QSYS_TIMEOUT_MS,
  });
  const room = roomParts(runtime);
  const tools = [
    ...connectionTools,
    ...readingTools,
    ...writingTools,
    ...changeGroupTools(runtime),
    ...room.tools,
    journalTool<Qsys>("qsys_journal"),
  ];
  return { driver, tools: tools.map(withNotices), venue: qsysVenueRules, prompts: room.prompts };
}
