import type { ConsoleDemo } from "../demo.js";

export const demo: ConsoleDemo = {
  app: "grandma2-mcp",
  title: "grandMA2",
  venue: 'grandma2:\n  protect: ["Sequence 1"]\n',
  async run(step, say) {
    const { data } = await step("List the groups", "ma2_run_commands", { commands: ["List Group"] });
    say(`${data.replies[0].rows.length} groups, as rows keyed by the console's own column titles.`);

    await step("Fire the first cue", "ma2_playback", { action: "go", executor: "1.1" }, { outcome: "acknowledged" });
    say("A protected sequence can still be played.");

    await step("Build a look", "ma2_set_values", { fixtures: 'Group "Washes"', preset: "4.3", intensity: 80 });
    await step("Store it", "ma2_store_cue", { sequence: 20, name: "Moonlight", fade: 5 }, { outcome: "verified" });
    say("The slot was seen to be empty, so nobody was asked. The cue was then read back.");
    await step("Put it on a fader", "ma2_assign", { objects: "Sequence 20", to: "1.5" }, { outcome: "verified" });

    await step(
      "Try a delete in short form",
      "ma2_run_commands",
      { commands: ["Del G 1 T 2"] },
      { outcome: "needs_approval" },
    );
    say("The request names the groups that would go, and only a person can approve it.");
    await step(
      "Try the single letter R",
      "ma2_run_commands",
      { commands: ["Clear ; R"] },
      { outcome: "needs_approval" },
    );
    await step(
      "Try a range over the protected sequence",
      "ma2_run_commands",
      { commands: ["del seq thru 5"] },
      { code: "venue_protected" },
    );
    await step(
      "Load a misspelt show",
      "ma2_manage_show",
      { action: "load", name: "huose rig" },
      { code: "show_not_found" },
    );
    say("The console would have loaded a new, empty show.");
  },
};
