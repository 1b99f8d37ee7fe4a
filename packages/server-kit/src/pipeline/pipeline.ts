import { CallError } from "@cuewire/safety-core";
import { parseArguments } from "../arguments.js";
import { fit, MAX_RESULT_CHARS } from "../fit.js";
import { Page } from "../paging.js";
import { failure, messageOf, type ToolResult } from "../result.js";
import type { ConsoleTypes, ReadTool, Tool, ToolContext, WriteTool } from "../tool.js";
import { createContext, findTool } from "./context.js";
import { WriteQueue } from "./queue.js";
import type { Caller, Services } from "./services.js";
import { unsent, WriteCall } from "./write.js";

const MAX_CALLS = 1000;

/** The one road for every call, whoever makes it. Only this holds the console's writer. */
export class Pipeline<Types extends ConsoleTypes> {
  readonly #queue = new WriteQueue();
  readonly #running = new Map<AbortController, { cancelledByStop: boolean; done: Promise<unknown> }>();
  #closing = false;

  constructor(readonly services: Services<Types>) {}

  /** Never rejects: a failure is a result. Writes run in the order of these calls. */
  async call(toolOrName: string | Tool<Types>, args: unknown, caller: Caller = {}): Promise<ToolResult> {
    const warnings = new Set<string>();
    let tool: Tool<Types> | undefined;
    let result: ToolResult;
    try {
      tool = typeof toolOrName === "string" ? findTool(this.services, toolOrName) : toolOrName;
      result = await this.#start(tool, parseArguments(tool, args), caller, warnings);
    } catch (error) {
      result = tool && tool.effect !== "read" ? unsent(error) : failure(error);
    }
    const { log } = this.services.runtime;
    const fields = { tool: tool?.name, outcome: result.outcome, code: result.code, error: result.error };
    if (result.code === "internal_error") log.error("A call failed", fields);
    else log.debug("A call ended", fields);
    try {
      return this.#finish(result, warnings);
    } catch (error) {
      // Such as a reply that nests too deeply to be written out. A write must still say what became of it.
      const problem = `The answer could not be put into a result (${messageOf(error)}).`;
      if (!result.outcome) return this.#finish(failure(new CallError("bad_reply", problem)), warnings);
      return this.#finish({ ...result, data: undefined }, warnings.add(problem));
    }
  }

  /** A context for reads made outside a tool: resources, `doctor` and the like. */
  async context(caller: Caller = {}, warnings = new Set<string>()): Promise<ToolContext<Types>> {
    const venue = await this.services.venueFile.read();
    const signal = caller.signal ?? new AbortController().signal;
    return createContext(this.services, { venue, signal, progress: caller.progress, warnings });
  }

  /** Resolves when the calls that are running now have ended. */
  async idle(): Promise<void> {
    await Promise.allSettled([...this.#running.values()].map(({ done }) => done));
  }

  /** Cancels every call and closes the link, so that a write in flight ends as `unknown` in the journal. */
  async close(): Promise<void> {
    this.#closing = true;
    for (const controller of this.#running.keys()) controller.abort();
    await this.services.opened.driver.close();
    await this.idle();
  }

  async #start(
    tool: Tool<Types>,
    parsed: Record<string, unknown>,
    caller: Caller,
    warnings: Set<string>,
  ): Promise<ToolResult> {
    const isStop = tool.effect === "stop" || (tool.effect !== "read" && Boolean(tool.isStop?.(parsed)));
    if (this.#closing) throw new CallError("cancelled", "The server is stopping.", { unavailable: true });
    if (this.#running.size >= MAX_CALLS && !isStop) {
      throw new CallError("too_many_calls", `${MAX_CALLS} calls are already waiting, which is the limit.`, {
        unavailable: true,
      });
    }
    const controller = new AbortController();
    const abort = (): void => controller.abort();
    if (caller.signal?.aborted) abort();
    caller.signal?.addEventListener("abort", abort);
    const own = { ...caller, signal: controller.signal };
    const done =
      tool.effect === "read"
        ? this.#read(tool, parsed, own, warnings)
        : this.#write(tool, parsed, isStop, own, warnings);
    this.#running.set(controller, { cancelledByStop: tool.effect !== "read" && !isStop, done });
    try {
      return await done;
    } finally {
      this.#running.delete(controller);
      caller.signal?.removeEventListener("abort", abort);
    }
  }

  async #read(
    tool: ReadTool<Types>,
    args: Record<string, unknown>,
    caller: Caller,
    warnings: Set<string>,
  ): Promise<ToolResult> {
    return { ok: true, data: await tool.run(args, await this.context(caller, warnings)) };
  }

  #write(
    tool: WriteTool<Types>,
    { dry_run, ...args }: Record<string, unknown>,
    isStop: boolean,
    caller: Caller & { signal: AbortSignal },
    warnings: Set<string>,
  ): Promise<ToolResult> {
    const { signal } = caller;
    const cancelWrites = (): void => this.#cancelWrites();
    const call = new WriteCall(this.services, {
      tool,
      args,
      isStop,
      caller,
      signal,
      warnings,
      queue: this.#queue,
      cancelWrites,
    });
    return dry_run ? call.dryRun() : call.run();
  }

  #cancelWrites(): void {
    const reason = new CallError("cancelled", "A stop cancelled this write.", { unavailable: true });
    for (const [controller, { cancelledByStop }] of this.#running) if (cancelledByStop) controller.abort(reason);
  }

  #finish(result: ToolResult, warnings: Set<string>): ToolResult {
    const { opened, runtime, mask } = this.services;
    const { data, error, commands, steps, reasons } = result;
    const whole: ToolResult = {
      ...result,
      ...mask({ error, commands, steps, reasons, warnings: warnings.size > 0 ? [...warnings] : undefined }),
      data: data instanceof Page ? new Page(data.items, data.request, (items) => mask(data.wrap(items))) : mask(data),
      ...opened.resultFields,
      ...(runtime.simulated && { simulated: true }),
    };
    const fitted = fit(whole, Math.min(opened.maxResultChars ?? MAX_RESULT_CHARS, MAX_RESULT_CHARS));
    return Object.fromEntries(
      Object.entries(fitted).filter(([, value]) => value !== undefined),
    ) as unknown as ToolResult;
  }
}
