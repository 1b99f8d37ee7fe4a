import { runCli, writeVenue } from "@cuewire/test-kit";
import { describe, expect, it } from "vitest";
import { APP, stage, start } from "./support.js";

it("reads but does not write with only the older read variable", async () => {
  const { call, writes } = await start({}, { RUNTIME_WRITE: "", RUNTIME: "true" });
  expect(await call("readBeyondProperty", { path: "Master.BPM" })).toMatchObject({ data: { value: 120 } });
  expect(await call("runScript", { text: "Zoom 1" })).toMatchObject({ blocked: true });
  expect(writes()).toEqual([]);
});

it("claims only that a line was sent in Echo 0, and still reads back", async () => {
  const { call } = await start({}, { BEYOND_TALK_TCP_ECHO_MODE: "0" });
  expect(await call("runScript", { text: "Zoom 1" })).toMatchObject({
    outcome: "sent",
    data: { talkStatus: "send-only" },
  });
  expect(await call("setBeyondProperty", { path: "Master.Zoom", value: 2 })).toMatchObject({
    outcome: "verified",
    data: { before: 1 },
  });
});

it.each([
  ["runScript", { text: "BlackOut" }],
  ["stopLaserOutput", { blackout: true }],
])("does not let a BlackOut by %s lift max_brightness for the next call", async (tool, args) => {
  const { call, home, sim } = await start({ properties: { "Master.Brightness": 30 } });
  writeVenue(home, "beyond:\n  max_brightness: 40");
  await call(tool, args);
  expect(sim.get("Master.Brightness")).toBe(100);
  expect(await call("runScript", { text: "StartCue 1, 1" })).toMatchObject({ code: "venue_limit" });
  await call("runScript", { text: "Brightness 40" });
  expect(await call("runScript", { text: "StartCue 1, 1" })).toMatchObject({ outcome: "acknowledged" });
});

describe("UDP", () => {
  it("puts the destination back after a script that chose one", async () => {
    const { call, writes } = await start({}, { BEYOND_TALK_TRANSPORT: "udp" });
    await call("runScript", { text: "ControlZone 2" });
    await call("runScript", { text: "Zoom 8" });
    await expect.poll(writes).toEqual(["ControlZone 2", "ControlMaster", "Zoom 8"]);
  });

  it("keeps a variable with its lines in one datagram, and reads by OSC", async () => {
    const { call, sim } = await start({}, { BEYOND_TALK_TRANSPORT: "udp" });
    expect(await call("runScript", { text: "var n\nn = 12\nZoom n" })).toMatchObject({
      outcome: "sent",
      data: { linesSent: 3, payloadsSent: 1, transport: "udp", talkStatus: "send-only" },
    });
    expect(await call("readBeyondProperty", { path: "Master.Zoom" })).toMatchObject({
      data: { value: 12, via: "osc" },
    });
    expect(await call("healthCheck")).toMatchObject({ ok: true, warnings: [expect.stringContaining("cannot tell")] });
    sim.set("Status.LaserEnabled", 1);
    expect(await call("stopLaserOutput")).toMatchObject({ outcome: "verified" });
    expect(sim.connectionCount).toBe(0);
  });

  it.each([
    ["1", "sent"],
    ["", "not_sent"],
  ])("with the fallback %j and no TCP server, a script is %s", async (allowed, outcome) => {
    const closed = await stage();
    await closed.sim.stop();
    const settings = { BEYOND_TALK_TCP_PORT: String(closed.sim.port), BEYOND_TALK_UDP_FALLBACK_ALLOWED: allowed };
    const { call, writes } = await start({}, settings);
    expect(await call("runScript", { text: "Zoom 4" })).toMatchObject({ outcome });
    await expect.poll(writes).toEqual(allowed ? ["Zoom 4"] : []);
    expect(await call("stopLaserOutput")).toMatchObject({ outcome: allowed ? "verified" : "not_sent" });
  });

  it("is no way round a wrong password", async () => {
    const { call, writes } = await start(
      { password: "right" },
      { BEYOND_TALK_TCP_PASSWORD: "wrong", BEYOND_TALK_UDP_FALLBACK_ALLOWED: "1" },
    );
    expect(await call("runScript", { text: "Zoom 4" })).toMatchObject({ outcome: "not_sent", code: "login_failed" });
    expect(await call("checkTalkConnection")).toMatchObject({ ok: false, data: { ok: false, talkStatus: "error" } });
    expect(writes()).toEqual([]);
  });
});

it("never calls a stop done unless it reads back as done", async () => {
  const { call, sim } = await start({ properties: { "Status.LaserEnabled": 1 } }, { READBACK_TIMEOUT_MS: "1000" });
  sim.quirks.ignores = /Disable/;
  expect(await call("stopLaserOutput")).toMatchObject({ ok: false, error: expect.stringContaining("hardware") });
  sim.quirks.ignores = undefined;
  sim.faults.stall = true;
  expect(await call("stopLaserOutput")).toMatchObject({ ok: false, outcome: "unknown", data: { laserEnabled: null } });
  expect(sim.get("Status.LaserEnabled")).toBe(0);
});

describe("the command line", () => {
  it("enables both kinds of runtime tool with --sim", async () => {
    const { code, stdout } = await runCli(APP, [
      "--sim",
      "call",
      "setBeyondProperty",
      '{"path":"Master.BPM","value":90}',
    ]);
    expect([code, JSON.parse(stdout)]).toMatchObject([0, { outcome: "verified", simulated: true }]);
  });

  it("has a doctor that changes nothing and says what to fix", async () => {
    const { sim, env, writes } = await stage({ password: "Gr33nBeam" });
    const [well, wrong] = await Promise.all([
      runCli(APP, ["doctor"], { env }),
      runCli(APP, ["doctor"], { env: { ...env, PANGOLINT_MCP_BEYOND_TALK_TCP_PASSWORD: "Wr0ngBeam" } }),
    ]).finally(sim.stop);
    expect(well).toMatchObject({ code: 0, stdout: expect.stringContaining("5.5.0.2030") });
    expect(wrong).toMatchObject({ code: 1, stdout: expect.stringContaining("TcpTalkServerPassword") });
    expect(JSON.stringify([well, wrong])).not.toMatch(/(gr33n|wr0ng)beam/i);
    expect(writes()).toEqual([]);
  });
});
