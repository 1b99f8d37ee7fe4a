import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { startGrandma2Simulator } from "@cuewire/simulators/grandma2";
import { launchServer, newFolder } from "@cuewire/test-kit";
import { expect } from "vitest";

/** A simulator with a data folder, and a server aimed at it whose operator approves and keeps each question. */
export async function openRig({ show = "patch", env = {}, approves = true } = {}) {
  const dataDir = newFolder();
  mkdirSync(join(dataDir, "importexport"));
  const hooks = { onLine: (_line) => {} };
  const desk = await startGrandma2Simulator({ show, dataDir, onReceived: (line) => hooks.onLine(line) });
  const questions = [];
  const options = {
    home: newFolder(),
    env: { GMA_HOST: desk.host, GMA_PORT: String(desk.port), GMA_DATA_DIR: dataDir, ...env },
    elicit: (message) => questions.push(message) > 0 && approves,
  };
  const rig = {
    desk,
    dataDir,
    hooks,
    questions,
    options,
    server: await launchServer("grandma2-mcp", options),
    call: (tool, args, request) => rig.server.call(tool, args, request),
    /** The data of a call that must succeed. */
    async data(tool, args) {
      const result = await rig.call(tool, args);
      expect(result.error).toBeUndefined();
      return result.data;
    },
    async run(request) {
      const { plan_id } = await rig.data("ma2_plan", request);
      return { plan_id, ...(await rig.call("ma2_run_plan", { plan_id })) };
    },
    async names(objects) {
      const { replies } = await rig.data("ma2_run_commands", { commands: [`List ${objects}`] });
      return (replies[0].rows ?? []).map(({ id, fields }) => `${id} ${fields.Name}`);
    },
    writes: () => desk.received.filter((line) => !/^(List|Login|ChangeDest)/.test(line)),
    async restart() {
      await rig.server.stop();
      rig.server = await launchServer("grandma2-mcp", options);
    },
    async close() {
      await rig.server.stop();
      await desk.stop();
    },
  };
  return rig;
}

export const group = (fixtures, name, more = {}) => ({
  tool: "ma2_store_object",
  args: { kind: "group", fixtures, name, ...more },
});
export const raw = (...commands) => ({ tool: "ma2_run_commands", args: { commands } });
export const CLEAR = { tool: "ma2_clear_programmer", args: { action: "all" } };
