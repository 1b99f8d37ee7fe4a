import { type BeyondSimulatorOptions, freeUdpPort, startBeyondSimulator } from "@cuewire/simulators/beyond";
import { launchServer } from "@cuewire/test-kit";
import { onTestFinished } from "vitest";

export const APP = "beyond-mcp";

/** A simulator, and the variables that aim a server at it. `settings` are named without their prefix. */
export async function stage(options: BeyondSimulatorOptions = {}, settings: Record<string, string> = {}) {
  const oscOutPort = await freeUdpPort();
  const sim = await startBeyondSimulator({ oscOutPort, ...options });
  const named = {
    RUNTIME_WRITE: "enabled",
    BEYOND_TALK_TCP_PORT: sim.port,
    BEYOND_TALK_UDP_PORT: sim.udpPort,
    BEYOND_TALK_TCP_PASSWORD: options.password ?? "",
    BEYOND_OSC_LISTEN_HOST: "127.0.0.1",
    BEYOND_OSC_LISTEN_PORT: oscOutPort,
    READBACK_TIMEOUT_MS: 15_000,
    ...settings,
  };
  const env = Object.fromEntries(
    Object.entries(named).map(([name, value]) => [`PANGOLINT_MCP_${name}`, String(value)]),
  );
  /** What reached the simulator, housekeeping and reads aside. */
  const writes = () =>
    sim.received.filter(
      (line) => !/^(Hello|Version|Echo \d|Password .*|(WriteLn|OscOutTTS) "(\/cuewire\/)?cw.*)$/.test(line),
    );
  return { sim, env, writes };
}

export async function launch(options?: BeyondSimulatorOptions, settings?: Record<string, string>, args?: string[]) {
  const staged = await stage(options, settings);
  const server = await launchServer(APP, { env: staged.env, args });
  return { ...staged, ...server, stop: () => server.stop().then(staged.sim.stop) };
}

export type Rig = Awaited<ReturnType<typeof launch>>;

export async function start(...args: Parameters<typeof launch>) {
  const rig = await launch(...args);
  onTestFinished(rig.stop);
  return rig;
}
