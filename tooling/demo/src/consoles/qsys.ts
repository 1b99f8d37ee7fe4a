import type { ConsoleDemo } from "../demo.js";

export const demo: ConsoleDemo = {
  app: "qsys-mcp",
  title: "Q-SYS",
  venue: 'qsys:\n  max_gain_db: 0\n  protect: ["Fire*"]\n',
  async run(step, say) {
    await step("List the room", "qsys_list_components", { names_only: true }, { ok: true });
    const fade = { name: "MainGain", value: -20, ramp: 0.3 };
    await step("Ramp the main gain down", "qsys_set_control", fade, { ok: true });
    await step(
      "Wait for the ramp to end",
      "qsys_watch",
      { controls: ["MainGain"], until: "-20", seconds: 10 },
      { ok: true },
    );
    const { data } = await step("Read it back", "qsys_get_control", { names: ["MainGain"] }, { ok: true });
    say(`The main gain reads ${data[0].String}.`);
    const tooLoud = { name: "MainGain", value: 6 };
    await step("Be refused by the venue's limit", "qsys_set_control", tooLoud, { code: "venue_limit" });
    await step("Undo the ramp", "qsys_undo", {}, { outcome: "verified" });
    const mute = { name: "Mic1", controls: [{ name: "mute", value: true }] };
    await step("Mute a microphone", "qsys_set_component", mute, { outcome: "verified" });
    const diagnosis = await step("Ask why there is no sound", "qsys_diagnose", {}, { ok: true });
    say(diagnosis.data.findings[0].message);
  },
};
