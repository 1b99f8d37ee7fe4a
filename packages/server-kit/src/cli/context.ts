import progress from "cli-progress";
import type * as z from "zod";
import { printable } from "../approval-text.js";
import type { CliContext, CliOptions } from "../definition.js";
import type { Instance } from "../instance.js";
import type { ConsoleTypes } from "../tool.js";
import { confirm, hasTerminal, print, prompt } from "./terminal.js";

type Context = CliContext<ConsoleTypes, z.ZodRawShape>;

export async function createCliContext(
  instance: Instance,
  options: CliOptions,
  operands: readonly string[],
): Promise<Context> {
  const pipeline = await instance.pipeline();
  const person = hasTerminal()
    ? {
        approver: "terminal",
        ask: (question: string) => confirm(`${question}\nSend?`),
      }
    : undefined;
  return {
    settings: instance.settings,
    runtime: instance.runtime,
    options,
    operands,
    tool: await pipeline.context(),
    call: (tool, args) => pipeline.call(tool, args, { person }),
    print: (line) => print(pipeline.services.mask(line)),
    prompt,
    progressBar,
  };
}

function progressBar(): ReturnType<Context["progressBar"]> {
  const bar = new progress.SingleBar(
    { format: "{bar} {value}/{total} {label}", barsize: 30 },
    progress.Presets.shades_classic,
  );
  bar.start(1, 0, { label: "" });
  return {
    update(done, total, label = "") {
      bar.setTotal(total);
      bar.update(done, { label: printable(label) });
    },
    stop: () => bar.stop(),
  };
}
