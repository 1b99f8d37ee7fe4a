import type { ConsoleDemo } from "../demo.js";

export const demo: ConsoleDemo = {
  app: "zeros-mcp",
  title: "ZerOS",
  venue: `zeros:
  protect: ["playback 2"]
  ask: ["blackout"]
  safe_cue: Safe state
`,
  async run(step, say) {
    const sent = { outcome: "sent", confirmed_by_console: false };
    await step("Look up a name in the cue sheet", "list_cues", { query: "thunder" }, { ok: true });
    const fired = await step("Fire it by name, and watch", "fire_cue", { cue: "storm", observe_seconds: 3 }, sent);
    say(`The desk never answers. Its sACN output afterwards: ${fired.data.observation.output}.`);
    await step("Read the output as it fades", "observe_output", { channels: [5, 6, 20] }, { ok: true });
    await step("A name that is nearly right fires nothing", "fire_cue", { cue: "Curtain" }, { code: "unknown_name" });
    await step(
      "The working lights are protected, under any name",
      "release_playback",
      { playback: "Working lights" },
      { code: "venue_protected" },
    );
    await step("A blackout waits for a person", "set_blackout", { enabled: true }, { outcome: "needs_approval" });
    await step("The way back to light waits for nobody", "restore_lights", {}, sent);
  },
};
