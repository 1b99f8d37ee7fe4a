import { startGrandma2Simulator } from "@cuewire/simulators/grandma2";
import { approve, launchServer } from "@cuewire/test-kit";
import { onTestFinished } from "vitest";

export const APP = "grandma2-mcp";

export const envFor = ({ host, port }, more = {}) => ({ GMA_HOST: host, GMA_PORT: String(port), ...more });

export async function startDesk(options?) {
  const desk = await startGrandma2Simulator(options);
  onTestFinished(desk.stop);
  return desk;
}

const HOUSEKEEPING = /^(List\w*( |$)|Login |ChangeDest (\/|10[\d.]*)$)/;

/** A simulator and a built server aimed at it. `writes` gives what reached the console since it was last called. */
export async function launchRig({ mode = "standard", env = {}, ...simulator } = {}) {
  const desk = await startGrandma2Simulator(simulator);
  const server = await launchServer(APP, { env: envFor(desk, { CUEWIRE_MODE: mode, ...env }) });
  return {
    desk,
    home: server.home,
    server,
    call: server.call,
    writes: () => desk.received.splice(0).filter((line) => !HOUSEKEEPING.test(line)),
    async callApproved(tool, args) {
      const { approval, error } = await server.call(tool, args);
      if (!approval) throw new Error(`${tool} did not ask: ${error}`);
      approve(server.home, approval.id);
      return server.call(tool, args);
    },
    stop: () => server.stop().then(desk.stop),
  };
}

export async function startRig(options?) {
  const rig = await launchRig(options);
  onTestFinished(rig.stop);
  return rig;
}
