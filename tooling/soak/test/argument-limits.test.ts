import { launchServer } from "@cuewire/test-kit";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { HEAP_CAP, startCapped } from "./capped.js";

const times = (count: number, item: unknown) => Array(count).fill(item);
const nested = (depth: number) => JSON.parse(`${"[".repeat(depth)}${"]".repeat(depth)}`);
const longScript = `${"Zoom 1\n".repeat(142_857)}//`;
const deepScript = `Master.BPM = ${"(".repeat(201)}1${")".repeat(201)}`;

/** What is asked, and what the refusal must say. */
const PAST_THE_LIMIT = {
  zeros: [
    ["arguments nested 201 deep", "fire_cue", { cue: nested(201) }, /200 levels/],
    ["cue 1000000", "fire_cue", { cue: 1_000_000 }, /999999/],
    ["a watch of over 10 seconds", "go_cue", { observe_seconds: 10.1 }, /<=10\b/],
  ],
  beyond: [
    ...["runScript", "fixScript", "simulateScript", "lintScript"].flatMap((tool) => [
      [`${tool} on 1,000,001 characters`, tool, { text: longScript }, /1,?000,?000/],
      [`${tool} on 201 levels`, tool, { text: deepScript }, /\b200\b/],
    ]),
    ["1,001 lines to send", "runScript", { text: "Zoom 1\n".repeat(1001) }, /1,?000\b/],
    ["a line of 1,001 characters", "runScript", { text: `QLog "${"x".repeat(994)}"` }, /1,?000\b/],
    ["101 paths", "readBeyondProperty", { paths: times(101, "Master.BPM") }, /<=100\b/],
    ["1,000,001 steps", "simulateScript", { text: "Restart", maxSteps: 1_000_001 }, /1,?000,?000/],
    ["1,001 events", "simulateScript", { text: "Zoom 1", events: times(1001, { atMs: 0, type: "beat" }) }, /<=1000\b/],
  ],
  grandma2: [
    ["1,001 commands", "ma2_run_commands", { commands: times(1001, "ClearAll") }, /1,?000\b/],
    ["a line of 1,024 bytes", "ma2_run_commands", { commands: [`Label Group 1 "${"é".repeat(504)}"`] }, /1,?023/],
    ["a plan of 1,001 steps", "ma2_plan", { steps: times(1001, { tool: "ma2_get_patch" }) }, /1,?000\b/],
    [
      "a plan of 1,001 commands",
      "ma2_plan",
      { steps: times(7, { tool: "ma2_run_commands", args: { commands: times(143, "ClearAll") } }) },
      /1,?000\b/,
    ],
    ["a note of 2,001 characters", "ma2_memory", { action: "remember", text: "x".repeat(2001) }, /2,?000\b/],
    ["a goal of 2,001 characters", "ma2_plan", { goal: "x".repeat(2001) }, /2,?000\b/],
  ],
  qsys: [
    ["10,001 names", "qsys_get_control", { names: times(10_001, "MainGain") }, /10,?000\b/],
    ["a name of 1,001 characters", "qsys_set_control", { name: "x".repeat(1001), value: 0 }, /1,?000\b/],
    [
      "text of 1,000,001 characters",
      "qsys_set_control",
      { name: "RoomName", value: "x".repeat(1_000_001) },
      /1,?000,?000/,
    ],
    ["a billion mixer inputs", "qsys_get_mixer", { name: "Mixer", inputs: "1-1000000000" }, /\b4\b/],
  ],
};

describe.each(Object.entries(PAST_THE_LIMIT))("%s refuses, and sends nothing for", (app, cases) => {
  let server: Awaited<ReturnType<typeof launchServer>>;
  beforeAll(async () => {
    server = await launchServer(`${app}-mcp`, { args: ["--sim"], env: HEAP_CAP });
  });
  afterAll(() => server.stop());

  it.each(cases)("%s", async (_, tool, args, message) => {
    const result = await server.call(tool, args);
    expect(result.code).not.toBe("internal_error");
    expect([undefined, "refused"]).toContain(result.outcome);
    // The offline script tools answer with a diagnostic.
    expect(result.error ?? JSON.stringify(result.data.diagnostics ?? result.data.ended)).toMatch(message);
  });
});

it("refuses the 1,001st waiting call, and takes calls again afterwards", async () => {
  const answers = [];
  let release: (approved: boolean) => void;
  const person = new Promise<boolean>((resolve) => {
    release = resolve;
  });
  const { call, stop } = await launchServer("qsys-mcp", { args: ["--sim"], env: HEAP_CAP, elicit: () => person });
  try {
    while (answers.length < 1000) answers.push(call("qsys_save_snapshot", { bank: "Scenes", number: 1 }));
    const mute = () => call("qsys_set_control", { name: "MainMute", value: true });
    expect(await mute()).toMatchObject({ outcome: "not_sent", code: "too_many_calls" });
    release(false);
    expect(new Set((await Promise.all(answers)).map(({ outcome }) => outcome))).toEqual(new Set(["needs_approval"]));
    expect(await mute()).toMatchObject({ outcome: "verified" });
  } finally {
    await stop();
  }
}, 120_000);

it("ends on a message of over 64 MiB, and says why", async () => {
  const { call, stderr } = await startCapped("beyond");
  await expect(call("lintScript", { text: "x".repeat(64 * 2 ** 20) })).rejects.toThrow(/closed|EPIPE/);
  expect(stderr()).toContain("limit of 64 MiB");
});
