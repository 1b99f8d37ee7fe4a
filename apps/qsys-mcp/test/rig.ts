import {
  type QsysDesign,
  type QsysSimulator,
  type QsysSimulatorOptions,
  qsysDemoDesign,
  startQsysSimulator,
} from "@cuewire/simulators/qsys";
import { newFolder, type ServerOptions, startServer, writeVenue } from "@cuewire/test-kit";
import { onTestFinished } from "vitest";

export const APP = "qsys-mcp";

export const envFor = (core: QsysSimulator) => ({ QSYS_HOST: core.host, QSYS_PORT: String(core.port) });

export const backupEnv = (core: QsysSimulator) => ({
  QSYS_BACKUP_HOST: core.host,
  QSYS_BACKUP_PORT: String(core.port),
});

export async function startCore(options?: QsysSimulatorOptions) {
  const core = await startQsysSimulator(options);
  onTestFinished(() => core.stop());
  return core;
}

/** The requests that could have changed the room. */
export const writesTo = (core: QsysSimulator) =>
  core.requests.filter(({ method }) => !/Get|^ChangeGroup\.|^NoOp$|^Logon$/.test(method));

/** The demo room, with more components. */
export function designWith(...components: QsysDesign["components"]): QsysDesign {
  const design = qsysDemoDesign();
  return { ...design, components: [...design.components, ...components] };
}

export const level = (Name: string, Value = 0, ValueMin = -100, ValueMax = 10) => ({
  ...{ Name, Type: "Float", Value, ValueMin, ValueMax },
  ...{ String: `${Value}dB`, StringMin: `${ValueMin}dB`, StringMax: `${ValueMax}dB` },
});

interface RigOptions extends Omit<ServerOptions, "home"> {
  /** The keys of the venue file's `qsys` section. */
  venue?: object;
  simulator?: QsysSimulatorOptions;
}

export async function rig({ venue = {}, simulator, env, ...options }: RigOptions = {}) {
  const core = await startCore(simulator);
  const home = newFolder();
  const setVenue = (qsys: object) => writeVenue(home, JSON.stringify({ qsys }));
  setVenue(venue);
  const server = await startServer(APP, { ...options, home, env: { ...envFor(core), ...env } });
  const { call } = server;
  const set = (name: string, control: string, setting: object, rest = {}) =>
    call("qsys_set_component", { name, controls: [{ name: control, ...setting }], ...rest });
  return { core, home, server, call, set, setVenue, writes: () => writesTo(core) };
}
