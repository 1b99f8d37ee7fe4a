import type { Tool, ToolContext } from "@cuewire/server-kit";
import type { Qsys } from "./types.js";

async function telling<Result>({ reader, warn }: ToolContext<Qsys>, act: () => Result): Promise<Awaited<Result>> {
  try {
    return await act();
  } finally {
    for (const notice of reader.takeNotices()) warn(notice);
  }
}

/** Whatever the Core did unasked, such as a takeover, is told with the next result. */
export function withNotices(tool: Tool<Qsys>): Tool<Qsys> {
  if (tool.effect === "read")
    return { ...tool, run: (args, context) => telling(context, () => tool.run(args, context)) };
  return {
    ...tool,
    async plan(args, context) {
      const plan = await telling(context, () => tool.plan(args, context));
      return { ...plan, conclude: (steps) => telling(context, () => plan.conclude?.(steps) ?? {}) };
    },
  };
}
