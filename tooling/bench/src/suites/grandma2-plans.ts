import { startGrandma2Simulator } from "@cuewire/simulators/grandma2";
import { launchServer } from "@cuewire/test-kit/client";
import type { Suite } from "../bench.js";

export const suite: Suite = async (bench) => {
  const desk = await startGrandma2Simulator({ show: "patch" });
  const server = await launchServer("grandma2-mcp", { env: { GMA_HOST: desk.host, GMA_PORT: String(desk.port) } });
  const call = async (tool: string, args: object): Promise<{ plan_id: string; commands_total: number }> => {
    const { ok, error, data } = await server.call(tool, args);
    if (!ok) throw new Error(`${tool} failed: ${error}`);
    return data as { plan_id: string; commands_total: number };
  };
  const once = async <Result>(name: string, work: () => Promise<Result>): Promise<Result> => {
    const started = performance.now();
    const result = await work();
    bench.report({ name, value: performance.now() - started, unit: "ms", note: "one run" });
    return result;
  };
  try {
    const search = (): Promise<unknown> => call("ma2_search", { query: "why does a value track into the next cue" });
    await once("The first search, which builds the index", search);
    bench.report({ name: "A later search", value: await bench.time(search), unit: "ms" });
    const { plan_id, commands_total } = await once("Planning a busking page for 24 fixtures", () =>
      call("ma2_plan", { recipe: "busking_page" }),
    );
    await once(`Running its ${commands_total} commands`, () => call("ma2_run_plan", { plan_id }));
    await bench.scaling("Planning steps", 40, (count) => {
      const steps = Array(count).fill({ tool: "ma2_store_object", args: { kind: "group", name: "Pars" } });
      return () => call("ma2_plan", { steps });
    });
  } finally {
    await server.stop();
    await desk.stop();
  }
};
