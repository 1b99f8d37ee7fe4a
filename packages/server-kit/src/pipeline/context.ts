import { CallError, type Venue } from "@cuewire/safety-core";
import { parseArguments } from "../arguments.js";
import { Page } from "../paging.js";
import type { ConsoleTypes, Tool, ToolContext } from "../tool.js";
import type { Caller, Services } from "./services.js";
import { findUndoable } from "./undoable.js";

export interface CallScope<Types extends ConsoleTypes> {
  venue: Venue<Types["venue"]>;
  signal: AbortSignal;
  progress: Caller["progress"];
  warnings: Set<string>;
}

export function findTool<Types extends ConsoleTypes>(services: Services<Types>, name: string): Tool<Types> {
  const { tools } = services.opened;
  const tool = tools.find((candidate) => candidate.name === name);
  if (tool) return tool;
  throw new CallError(
    "unknown_tool",
    `There is no tool "${name}". Tools: ${tools.map((known) => known.name).join(", ")}.`,
  );
}

export function createContext<Types extends ConsoleTypes>(
  services: Services<Types>,
  scope: CallScope<Types>,
  reader: Types["reader"] = services.opened.driver.reader,
): ToolContext<Types> {
  const { venue, signal, progress, warnings } = scope;
  return {
    reader,
    get venue() {
      if (venue.problem) warnings.add(`The venue file is not in use. ${venue.problem}`);
      return venue.section;
    },
    mode: services.runtime.mode,
    signal,
    progress: progress ?? (() => {}),
    warn: (warning) => void warnings.add(warning),
    journal: (query) => services.journal.read({ ...query, console: services.console }),
    undoable: (journalId, show) =>
      findUndoable(services.journal, { console: services.console, address: services.address(), show }, journalId),
    async planTool(name, args, standIn = reader) {
      const tool = findTool(services, name);
      if (tool.effect === "read") throw new CallError("not_a_write", `${name} only reads, so it plans nothing.`);
      const { dry_run, ...parsed } = parseArguments(tool, args);
      if (dry_run) throw new CallError("invalid_arguments", `${name} cannot be a dry run inside another call.`);
      return tool.plan(parsed, createContext(services, scope, standIn));
    },
    async readTool(name, args) {
      const tool = findTool(services, name);
      if (tool.effect !== "read") throw new CallError("not_a_read", `${name} is not a tool that only reads.`);
      const data = await tool.run(parseArguments(tool, args), createContext(services, scope, reader));
      return data instanceof Page ? data.wrap([...data.items]) : data;
    },
  };
}
