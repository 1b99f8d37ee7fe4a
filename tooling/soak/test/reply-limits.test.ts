import { startBeyondSimulator } from "@cuewire/simulators/beyond";
import { startGrandma2Simulator } from "@cuewire/simulators/grandma2";
import { startQsysSimulator } from "@cuewire/simulators/qsys";
import { expect, it, onTestFinished } from "vitest";
import { startCapped } from "./capped.js";

const MIB = 2 ** 20;
const PATIENCE_MS = "50000";
const ECHO = "Executing : List Group\n\r";
const PROMPT = "\r [Fixture]>\x1b[K";

const CONSOLES = {
  qsys: {
    start: startQsysSimulator,
    env: ({ host, port }) => ({ QSYS_HOST: host, QSYS_PORT: String(port), QSYS_TIMEOUT_MS: PATIENCE_MS }),
    read: ["qsys_get_control", { names: ["RoomName"] }],
    answer: '"RoomName"',
  },
  grandma2: {
    start: startGrandma2Simulator,
    env: ({ host, port }) => ({ GMA_HOST: host, GMA_PORT: String(port), GMA_TIMEOUT_MS: PATIENCE_MS }),
    read: ["ma2_list_objects", { kind: "Group", ids: "1" }],
    answer: "Front",
  },
  beyond: {
    start: startBeyondSimulator,
    env: ({ port }) => ({
      PANGOLINT_MCP_RUNTIME_READ: "enabled",
      PANGOLINT_MCP_BEYOND_TALK_TCP_PORT: String(port),
      PANGOLINT_MCP_READBACK_TIMEOUT_MS: PATIENCE_MS,
    }),
    read: ["readBeyondProperty", { path: "Zone.0.Name" }],
    answer: "=Main",
  },
};

const filled = (bytes: number, text: string) => Buffer.alloc(bytes, text);
const deep = (depth: number) => `${"[".repeat(depth)}${"]".repeat(depth)}`;

it.each([
  ["qsys", "a frame of over 64 MiB", () => filled(64 * MIB + 1, "x"), "frame_too_large"],
  [
    "qsys",
    "a value nested 100,000 deep",
    (reply) => reply.replace('"Value":0', `"Value":${deep(100_000)}`),
    "bad_reply",
  ],
  ["grandma2", "a line of over 64 MiB", () => filled(64 * MIB + 8, "x"), "frame_too_large"],
  ["grandma2", "over 64 MiB of short lines", () => ECHO + filled(65 * MIB, "x\n"), "frame_too_large"],
  [
    "grandma2",
    "a table of 10,000 columns and 10,000 empty rows",
    () => `${ECHO}        ${"a ".repeat(10_000)}\n\r${"Group 1\n\r".repeat(10_000)}${PROMPT}`,
    "unreadable_reply",
  ],
  ["beyond", "a line of over 1 MiB", () => filled(MIB + 1, "x"), "frame_too_large"],
  ["beyond", "over 1 MiB of empty lines", () => filled(MIB + 1, "\n"), "frame_too_large"],
])("%s outlives %s, and reads on", async (app, _, hostile, code) => {
  const { start, env, read, answer } = CONSOLES[app];
  const simulator = await start();
  onTestFinished(() => simulator.stop());
  const { call } = await startCapped(app, { env: env(simulator) });
  simulator.faults.garble = (reply) => (reply.includes(answer) ? Buffer.from(hostile(String(reply))) : reply);
  expect((await call(...read)).code).toBe(code);
  simulator.faults = {};
  expect(await call(...read)).toMatchObject({ ok: true });
});

it("says what became of a write whose read-back nests 100,000 deep", async () => {
  const core = await startQsysSimulator();
  onTestFinished(() => core.stop());
  // With a password to mask, the journal's record is walked too.
  const { call } = await startCapped("qsys", { env: { ...CONSOLES.qsys.env(core), QSYS_PASSWORD: "long enough" } });
  core.faults.garble = (reply) =>
    reply.includes("Foyer") ? Buffer.from(String(reply).replace('"Value":0', `"Value":${deep(100_000)}`)) : reply;
  const { outcome, warnings, error } = await call("qsys_set_control", { name: "RoomName", value: "Foyer" });
  expect(core.get("RoomName")).toBe("Foyer");
  expect(["verified", "acknowledged", "unknown"]).toContain(outcome);
  expect(warnings ?? error).toBeDefined();
});
