import type { ConsoleDemo } from "../demo.js";

const FADE_UP = [
  "var level",
  "level = 0",
  "Rise:",
  "level = level + 10",
  "Brightness level",
  "Sleep 250",
  "if (level < 40) goto Rise",
].join("\r\n");

export const demo: ConsoleDemo = {
  app: "beyond-mcp",
  title: "Pangolin BEYOND",
  venue: "beyond:\n  max_brightness: 40\n",
  async run(step, say) {
    await step("Find a command by what it does", "searchCommands", { query: "fade the music out", limit: 2 });
    await step("Mend a script", "fixScript", { text: "if (Master.BPM != 120) Brightnes 30" });
    const { data } = await step("Try a loop with no laser at all", "simulateScript", { text: FADE_UP });
    say(`It would take ${data.elapsedMs} ms and leave ${JSON.stringify(data.properties)}.`);
    await step(
      "Talk would run the lines that a goto skips, so the loop is not sent",
      "runScript",
      { text: FADE_UP },
      { outcome: "refused" },
    );
    await step(
      "Set a value and read it back",
      "setBeyondProperty",
      { path: "Master.Brightness", value: 30 },
      { outcome: "verified" },
    );
    await step(
      "The venue's limit holds for a delta too",
      "runScript",
      { text: "BrightnessDelta 20" },
      { code: "venue_limit" },
    );
    await step(
      "Enabling the laser needs a person, however it is wrapped",
      "runScript",
      { text: 'ExecCmd "Enable" + "LaserOutput"' },
      { outcome: "needs_approval" },
    );
    await step(
      "A misspelt path is not passed off as 0",
      "readBeyondProperty",
      { path: "Master.Brigtness" },
      { code: "unknown_property" },
    );
    await step("Disable output, and confirm it", "stopLaserOutput", {}, { outcome: "verified" });
  },
};
