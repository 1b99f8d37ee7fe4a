import { once } from "node:events";
import { createRequire } from "node:module";
import { connect } from "node:net";
import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { parseQsysDesign, qsysDemoDesign, startQsysSimulator } from "../../src/qsys/index.js";

const { default: QrcClient, commands } = createRequire(import.meta.url)("qsys-qrc-client");

async function start(options = {}) {
  const core = await startQsysSimulator(options);
  onTestFinished(() => core.stop());
  return core;
}

/** A client that somebody else wrote. */
async function withPeerClient(options = {}) {
  const core = await start(options);
  const client = new QrcClient();
  client.on("error", () => {});
  client.connect({ host: core.host, port: core.port });
  await once(client, "connect");
  onTestFinished(() => client.end());
  const send = (method, params) => client.send({ method, params });
  return { core, client, send };
}

test("qsys-qrc-client logs on, reads, writes and follows a change group", async () => {
  const { core, client } = await withPeerClient({ login: { user: "av", pin: "1234" } });
  await expect(client.send(commands.getStatus())).rejects.toMatchObject({ code: 10 });
  await client.send(commands.logon("av", "1234"));
  expect(await client.send(commands.getStatus())).toMatchObject({ DesignName: "Lecture Hall", State: "Active" });
  expect(await client.send(commands.setNamedControl("MainGain", -40))).toEqual({
    Name: "MainGain",
    String: "-40.0dB",
    Value: -40,
    Position: 0.5,
  });
  expect((await client.send(commands.getComponentControls("MainPA", ["gain"]))).Controls[0].Value).toBe(-40);

  await client.send(commands.addNamedControlToGroup("g", ["MainMute"]));
  const seen = [];
  client
    .pollGroup("g", { rate: 0.01 })
    .subscribe(({ Changes }) => seen.push(...Changes.map((change) => change.String)));
  await expect.poll(() => seen).toEqual(["unmuted"]);
  core.set("MainMute", true);
  await expect.poll(() => seen).toEqual(["unmuted", "muted"]);
  expect(JSON.stringify(core.requests)).not.toContain("1234");
});

test("ramps and meters move with the clock", async () => {
  let now = 0;
  const { core, send } = await withPeerClient({ now: () => now });
  const meter = core.get("MainMeter");
  await send("Control.Set", { Name: "MainGain", Value: -30, Ramp: 2 });
  now = 500;
  expect(core.get("MainGain")).toBe(-15);
  expect(core.get("MainMeter")).not.toBe(meter);
  now = 9000;
  expect(core.get("MainGain")).toBe(-30);
});

test("a fifth change group is refused until one is destroyed", async () => {
  const { send } = await withPeerClient();
  const add = (Id) => send("ChangeGroup.AddControl", { Id, Controls: ["MainGain"] });
  await Promise.all(["1", "2", "3", "4"].map(add));
  await expect(add("5")).rejects.toMatchObject({ code: 5 });
  await send("ChangeGroup.Destroy", { Id: "1" });
  expect(await add("5")).toBe(true);
  await expect(send("ChangeGroup.Poll", { Id: "1" })).rejects.toMatchObject({ code: 6 });
});

test("a standby Core gives its status and refuses the rest", async () => {
  const { core, send } = await withPeerClient();
  core.setState("Standby");
  expect((await send("StatusGet", 0)).State).toBe("Standby");
  await expect(send("Control.Get", ["MainGain"])).rejects.toMatchObject({ code: -32604 });
});

test("snapshots, the router and mixer selectors act on the room", async () => {
  const { core, send } = await withPeerClient();
  await send("Mixer.SetInputMute", { Name: "Mixer", Inputs: "* !2-3", Value: true });
  await send("Component.Set", { Name: "Router", Controls: [{ Name: "output_1_input_3_select", Value: 1 }] });
  const state = () => [
    ...[1, 2, 3, 4].map((n) => core.get(["Mixer", `input.${n}.mute`])),
    core.get(["Router", "select.1"]),
  ];
  expect(state()).toEqual([true, false, false, true, 3]);
  await send("Component.Set", { Name: "SceneController", Controls: [{ Name: "save.2", Value: 1 }] });
  await send("Snapshot.Load", { Name: "Scenes", Bank: 1 });
  expect(state()).toEqual([false, false, false, false, 1]);
  await send("Component.Set", { Name: "SceneController", Controls: [{ Name: "load.next", Value: 1 }] });
  expect(state()).toEqual([true, false, false, true, 3]);
  await expect(send("Mixer.SetInputMute", { Name: "Mixer", Inputs: "5", Value: true })).rejects.toMatchObject({
    code: 9,
  });
});

test("a silent client is greeted, then hung up on", async () => {
  const core = await start({ idleMs: 30 });
  const text = Buffer.concat(await connect(core.port, core.host).toArray()).toString();
  expect(text).toMatch(/^\{"jsonrpc":"2.0","method":"EngineStatus".*\}\0$/);
});

test("every frame, however wrong, gets one answer and none is a server fault", async () => {
  const core = await start();
  const methods = ["Control.Set", "Component.Set", "Mixer.SetInputGain", "Snapshot.Load", "PA.PageSubmit", "toString"];
  const params = fc.record({
    Name: fc.constantFrom("Mixer", "MainGain", "Scenes", "__proto__"),
    Value: fc.jsonValue(),
    Inputs: fc.string({ unit: fc.constantFrom(..."0129*!-, ") }),
    Bank: fc.integer(),
    Controls: fc.jsonValue(),
  });
  const request = fc.record({ id: fc.nat(), method: fc.constantFrom(...methods), params }).map(JSON.stringify);
  const frames = fc.sample(fc.oneof(fc.string(), request), { seed: 1710, numRuns: 500 });
  let text = "";
  const socket = connect(core.port, core.host).on("data", (chunk) => (text += chunk));
  onTestFinished(() => socket.destroy());
  socket.write(frames.map((frame) => `${frame}\0`).join(""));
  await expect.poll(() => text.split("\0").length).toBe(frames.length + 2);
  expect(text).not.toContain("-32603");
});

test("a design is read alone or from a saved state, and a bad one names its fault", () => {
  const design = qsysDemoDesign();
  expect(parseQsysDesign(JSON.stringify(design))).toEqual(design);
  expect(parseQsysDesign(JSON.stringify({ version: 1, value: design }))).toEqual(design);
  expect(() => parseQsysDesign(JSON.stringify({ ...design, components: [{}] }))).toThrow("components.0.Name");
  expect(() => parseQsysDesign(JSON.stringify(design).replace('"Value":-10,', '"Value":"n/a",'))).toThrow(
    "Controls.0.Value",
  );
  const property = fc.property(fc.oneof(fc.string(), fc.json()), (text) => {
    expect(() => parseQsysDesign(text)).toThrow(/^The design/);
  });
  fc.assert(property, { seed: 1710 });
});
