export type {
  AnyDefinition,
  CliCommand,
  CliContext,
  CliOptions,
  DoctorReport,
  Driver,
  LinkReport,
  Logger,
  LogLevel,
  OpenConsole,
  Prompt,
  Resource,
  RunningSimulator,
  Runtime,
  ServerDefinition,
  Settings,
} from "./definition.js";
export { absolutePath } from "./environment.js";
export { journalTool } from "./journal-tool.js";
export { type Page, page, paging } from "./paging.js";
export type { ToolResult } from "./result.js";
export { runServer } from "./run-server.js";
export { setting } from "./setting.js";
export {
  type Conclusion,
  type ConsoleTypes,
  type Plan,
  type ReadTool,
  type Tool,
  type ToolContext,
  toolMakers,
  type WriteTool,
} from "./tool.js";
