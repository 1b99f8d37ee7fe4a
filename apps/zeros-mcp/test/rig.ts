import { freeUdpPort, startZerosSimulator, type ZerosSimulatorOptions } from "@cuewire/simulators/zeros";
import { newFolder, startServer, writeVenue } from "@cuewire/test-kit";
import { expect, onTestFinished } from "vitest";

export const APP = "zeros-mcp";
export const HOST = "127.0.0.1";

export const envFor = (port: number, transport = "udp") => ({
  ZEROS_IP: HOST,
  ZEROS_PORT: String(port),
  ZEROS_TRANSPORT: transport,
});

export async function startDesk(options?: ZerosSimulatorOptions) {
  const desk = await startZerosSimulator(options);
  onTestFinished(() => desk.stop());
  return desk;
}

export { freeUdpPort };

export async function rig({ transport = "udp", env = {}, venue = "", simulator = {} } = {}) {
  const desk = await startDesk(simulator);
  const home = newFolder();
  writeVenue(home, venue);
  const server = await startServer(APP, { home, env: { ...envFor(desk.port, transport), ...env } });
  /** Order is kept, so ending on a command that does go out shows that none before it did. */
  const expectReceived = (addresses: string[]) =>
    expect.poll(() => desk.events.map(({ address }) => address)).toEqual(addresses);
  return { desk, home, server, call: server.call, expectReceived };
}
