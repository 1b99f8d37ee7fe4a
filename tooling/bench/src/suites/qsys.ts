import { planSetMixer, QsysSession, readMixer } from "@cuewire/qsys-core";
import { type QsysDesign, qsysDemoDesign, startQsysSimulator } from "@cuewire/simulators/qsys";
import type { Suite } from "../bench.js";

const OUTPUTS = 32;

function designWithMixer(crosspoints: number): QsysDesign {
  const Controls = Array.from({ length: crosspoints }, (_, index) => ({
    Name: `input.${Math.floor(index / OUTPUTS) + 1}.output.${(index % OUTPUTS) + 1}.gain`,
    ...{ Type: "Float", Value: -6, String: "-6.00dB", ValueMin: -100, ValueMax: 10 },
  }));
  return { status: qsysDemoDesign().status, components: [{ Name: "Mixer", Type: "mixer", Controls }] };
}

export const suite: Suite = async (bench) => {
  const core = await startQsysSimulator();
  const { host, port } = core;
  const session = new QsysSession({ host, port });
  try {
    await bench.server({
      app: "qsys-mcp",
      env: { QSYS_HOST: host, QSYS_PORT: String(port) },
      read: { tool: "qsys_get_control", args: () => ({ names: ["MainGain"] }), roundTrips: 1 },
      // It reads the value before, writes, and reads back.
      write: { tool: "qsys_set_control", args: (run) => ({ name: "MainGain", value: -(run % 50) }), roundTrips: 3 },
      toolListBudgetKb: 26,
    });
    const onMixer = (work: () => Promise<unknown>) => (crosspoints: number) => {
      core.loadDesign(designWithMixer(crosspoints));
      session.close();
      return work;
    };
    const everything = { name: "Mixer", inputs: "*", outputs: "*", op: "gain", value: -20 } as const;
    await bench.scaling(
      "Reading a mixer's crosspoints",
      960,
      onMixer(() => readMixer(session.reader, "Mixer")),
    );
    await bench.scaling(
      "Planning a write to crosspoints",
      960,
      onMixer(() => planSetMixer(session.reader, everything)),
    );
  } finally {
    session.close();
    await core.stop();
  }
};
