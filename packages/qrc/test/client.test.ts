import { once } from "node:events";
import { qsysDemoDesign, startQsysSimulator } from "@cuewire/simulators/qsys";
import fc from "fast-check";
import { describe, expect, onTestFinished, test } from "vitest";
import { QRC_ERROR, QrcClient } from "../src/index.js";

async function startCore(options = {}) {
  const core = await startQsysSimulator(options);
  onTestFinished(() => core.stop());
  return core;
}

function clientFor(core, options = {}) {
  const client = new QrcClient({ host: core.host, port: core.port, ...options });
  onTestFinished(() => client.close());
  return client;
}

async function connected(coreOptions = {}, clientOptions = {}) {
  const core = await startCore(coreOptions);
  const client = clientFor(core, clientOptions);
  await client.connect();
  return { core, client };
}

function collect(client, event) {
  const seen = [];
  client.on(event, (...args) => seen.push(args.length === 1 ? args[0] : args));
  return seen;
}

const count = (core, method) => core.requests.filter((request) => request.method === method).length;
const login = { user: "av", pin: "1234" };

describe("requests", () => {
  test.each([false, true])("text survives a stream cut inside characters (escapes: %s)", async (escapeUnicode) => {
    const { core, client } = await connected({ quirks: { escapeUnicode } });
    core.faults = { splitBytes: 1 };
    await client.call("Control.Set", { Name: "RoomName", Value: "Aula ␠ Größe 🎤" });
    expect((await client.call("Control.Get", ["RoomName"]))[0].String).toBe("Aula ␠ Größe 🎤");
  });

  test("replies are matched by id, in any order and with no result", async () => {
    const { client } = await connected({ quirks: { reverseReplies: true } });
    const [gain, started, mute] = await Promise.all([
      client.call("Control.Get", ["MainGain"]),
      client.call("LoopPlayer.Start", { Name: "Music", Files: [{ Name: "Audio/walk-in.wav", Output: 1 }] }),
      client.call("Control.Get", ["MainMute"]),
    ]);
    expect([gain[0].String, started, mute[0].String]).toEqual(["-10.0dB", undefined, "unmuted"]);
  });

  test("an error keeps its QRC code", async () => {
    const { client } = await connected();
    await expect(client.call("Control.Get", ["Nope"])).rejects.toMatchObject({ code: 8, method: "Control.Get" });
  });

  test("a write whose reply is lost is unknown, and is not sent again", async () => {
    const { core, client } = await connected();
    core.hangUpOn("Control.Set");
    await expect(client.call("Control.Set", { Name: "MainGain", Value: -3 })).rejects.toMatchObject({
      fate: "unknown",
    });
    await expect(client.call("Control.Set", { Name: "MainGain", Value: -4 })).rejects.toMatchObject({
      fate: "not_sent",
    });
    await expect.poll(() => client.status).toBe("connected");
    expect([count(core, "Control.Set"), core.get("MainGain")]).toEqual([1, -3]);
  });

  test("a frame past the limit ends the connection", async () => {
    const { client } = await connected({}, { maxFrameBytes: 1000 });
    await expect(client.call("Component.GetControls", { Name: "Mixer" })).rejects.toMatchObject({
      code: "frame_too_large",
    });
  });

  test("whatever a Core sends, a request settles with readings or a typed error", async () => {
    const { core, client } = await connected({}, { reconnect: false });
    const methods = fc.constantFrom("EngineStatus", "ChangeGroup.Poll", "PA.PageStatus");
    const noise = fc.oneof(
      fc.string(),
      fc.json(),
      fc.record({ method: methods, params: fc.jsonValue() }).map(JSON.stringify),
    );
    const property = fc.asyncProperty(noise, fc.option(fc.jsonValue()), async (before, result) => {
      core.faults = {};
      await client.connect();
      core.faults.garble = (reply) => {
        const message = JSON.parse(reply.subarray(0, -1).toString());
        return Buffer.from(`${before}\0${JSON.stringify({ ...message, result: result ?? message.result })}\0`);
      };
      const answer = await client.call("Control.Get", ["MainGain"]).catch((error) => error);
      if (answer instanceof Error) expect(answer).toMatchObject({ code: "bad_reply", fate: "unknown" });
      else expect(answer.map(({ Name }) => Name)).toEqual(result ? [] : ["MainGain"]);
    });
    await fc.assert(property, { seed: 1710, numRuns: 120 });
  });

  test("paging and loop player pushes become events", async () => {
    const { client } = await connected({ messageMs: 1 });
    const [pages, zones, failures] = ["pageStatus", "zoneStatus", "loopPlayerError"].map((name) =>
      collect(client, name),
    );
    await client.call("PA.ZoneStatusConfigure", { Enabled: true });
    await client.call("PA.PageSubmit", {
      Mode: "message",
      Priority: 3,
      Zones: [2],
      Message: "closing.wav",
      Start: true,
    });
    await client.call("LoopPlayer.Start", { Name: "Music", Files: [{ Name: "none.wav", Output: 1 }], RefID: "job" });
    await expect.poll(() => pages.map(({ State }) => State)).toEqual(["ready", "output", "done"]);
    expect(zones).toContainEqual(expect.objectContaining({ Zone: 2, Active: true, PriorityName: "Normal" }));
    expect(failures).toEqual([{ Error: "FileNotFound", RefId: "job" }]);
  });
});

describe("staying connected", () => {
  test("the keepalive goes out unasked, and notices a Core that has stopped answering", async () => {
    const { core, client } = await connected({}, { keepAliveMs: 20, timeoutMs: 1500, reconnect: false });
    await expect.poll(() => count(core, "NoOp")).toBeGreaterThan(2);
    core.faults = { stall: true };
    await expect.poll(() => client.status).toBe("disconnected");
  });

  test.each(["error", "false", "true"])("a wrong PIN answered with %s leaves no socket", async (wrongPin) => {
    const core = await startCore({ login, quirks: { wrongPin } });
    const client = clientFor(core, { user: "av", password: "0000" });
    await expect(client.connect()).rejects.toMatchObject({ code: QRC_ERROR.logonRequired });
    await expect.poll(() => core.connectionCount).toBe(0);
  });

  test.each([
    [{}, true],
    [{ unknownInGet: "omit", unknownInGroup: "ignore", autoPoll: "result" }, true],
    [{}, false],
  ])("groups come back after a new design, less what is gone (%j, hang-up: %s)", async (quirks, hangsUp) => {
    const { core, client } = await connected({ login, quirks }, { user: "av", password: "1234" });
    await client.call("ChangeGroup.AddControl", { Id: "g", Controls: ["StageGain", "RoomName", "StageMute"] });
    await client.call("ChangeGroup.Remove", { Id: "g", Controls: ["StageMute"] });
    await client.call("ChangeGroup.AddComponentControl", {
      Id: "g",
      Component: { Name: "Mic2", Controls: [{ Name: "mute" }] },
    });
    await client.call("ChangeGroup.AutoPoll", { Id: "g", Rate: 0.01 });
    const gone = collect(client, "controlGone");
    const polls = collect(client, "changes");

    const design = qsysDemoDesign();
    design.status.DesignCode = "SecondDesign";
    design.components = design.components.filter(({ Name }) => Name !== "Mic2");
    design.named_controls = design.named_controls.filter(({ Name }) => Name !== "RoomName");
    if (hangsUp) core.hangUp();
    core.loadDesign(design);
    core.set("StageGain", -33);

    await expect.poll(() => polls.flatMap(({ Changes }) => Changes).map(({ Value }) => Value)).toContain(-33);
    expect(gone.map(([, control]) => control.Name).sort()).toEqual(["RoomName", "mute"]);
    expect(client.changeGroups.get("g")).toEqual([{ Name: "StageGain" }]);
    expect(count(core, "Logon")).toBe(hangsUp ? 2 : 1);
  });
});

describe("a redundant pair", () => {
  async function pair() {
    const primary = await startCore();
    const backup = await startCore({ backupOf: primary });
    const client = clientFor(primary, { backup: { host: backup.host, port: backup.port }, keepAliveMs: 50 });
    return { primary, backup, client };
  }

  test("follows a takeover and its return, with the change groups", async () => {
    const { primary, backup, client } = await pair();
    await client.connect();
    await client.call("ChangeGroup.AddControl", { Id: "g", Controls: ["MainGain"] });
    await expect.poll(() => count(backup, "StatusGet")).toBeGreaterThan(1);
    expect(new Set(backup.requests.map(({ method }) => method))).toEqual(new Set(["StatusGet"]));

    for (const [from, to] of [
      [primary, backup],
      [backup, primary],
    ]) {
      const takeover = once(client, "takeover");
      from.setState("Standby");
      to.setState("Active");
      expect(await takeover).toEqual([{ from: `127.0.0.1:${from.port}`, to: `127.0.0.1:${to.port}` }]);
      expect((await client.call("ChangeGroup.Poll", { Id: "g" })).Changes).toHaveLength(1);
    }
  });

  test("starts on the backup when the primary is off", async () => {
    const { primary, backup, client } = await pair();
    await primary.stop();
    backup.setState("Active");
    await client.connect();
    expect(client.address).toBe(`127.0.0.1:${backup.port}`);
  });

  test("never follows a Core that is not a partner", async () => {
    const [primary, stranger] = [await startCore(), await startCore()];
    const client = clientFor(primary, { backup: { host: stranger.host, port: stranger.port } });
    await client.connect();
    await primary.stop();
    await expect.poll(() => client.status).not.toBe("connected");
    await expect(client.connect()).rejects.toMatchObject({ fate: "not_sent" });
    expect(client.address).toBe(`127.0.0.1:${primary.port}`);
  });
});
