import { createSocket } from "node:dgram";
import { once } from "node:events";
import { connect } from "node:net";
import fc from "fast-check";
import { type OscPacketInput, toBuffer } from "osc-min";
import { Packet } from "sacn";
import { describe, expect, it, onTestFinished } from "vitest";
import { startZerosSimulator, type ZerosBehaviour, type ZerosSimulatorOptions } from "../../src/zeros/index.js";

const bytesOf = (packet: OscPacketInput) => Buffer.from(toBuffer(packet).buffer);
const END = Buffer.of(0xc0);

async function rig(options: ZerosSimulatorOptions = {}) {
  const clock = { now: 0 };
  const desk = await startZerosSimulator({ now: () => clock.now, ...options });
  const socket = createSocket("udp4");
  onTestFinished(() => {
    socket.close();
    return desk.stop();
  });
  const raw = async (...packets: Uint8Array[]) => {
    const expected = desk.events.length + packets.length;
    for (const packet of packets) socket.send(packet, desk.port, desk.host);
    await expect.poll(() => desk.events.length, { interval: 2 }).toBe(expected);
  };
  const send = (...paths: string[]) => raw(...paths.map((path) => bytesOf(`/zeros/${path}`)));
  const dial = async () => {
    const client = connect(desk.port, desk.host).on("error", () => {});
    await once(client, "connect");
    return client.resume();
  };
  return { desk, clock, raw, send, dial, channel: (number: number) => desk.output()[number - 1] };
}

describe("the simulated desk", () => {
  it("fades, pauses and resumes", async () => {
    const { send, clock, channel } = await rig();
    await send("cue/go/0/2.5");
    clock.now = 200;
    await send("playback/pause/0");
    clock.now = 9000;
    expect(channel(3)).toBe(51);
    await send("playback/go/0");
    clock.now = 9800;
    expect(channel(3)).toBe(255);
  });

  it("masters intensities and leaves colour alone", async () => {
    const { send, clock, channel } = await rig();
    await send("cue/go/4", "grandmaster/20/4");
    clock.now = 2000;
    expect([channel(1), channel(20)]).toEqual([153, 26]);
    await send("blackout/on");
    expect([channel(1), channel(20)]).toEqual([0, 26]);
  });

  it("reads one number after cue/go as a cue", async () => {
    const { send, desk } = await rig();
    await send("cue/go/2");
    expect(desk.state().playbacks).toMatchObject({ 0: { cue: 2 }, 2: { cue: undefined } });
  });

  it("runs a macro", async () => {
    const { send, clock, channel } = await rig();
    await send("cue/go/1", "macro/1");
    clock.now = 2000;
    expect([channel(1), channel(10)]).toEqual([0, 255]);
  });

  it.each<[Partial<ZerosBehaviour>, string[]]>([
    [{ levelTriggersPlayback: false }, ["cue/go/3", "playback/level/0/0"]],
    [{ goRaisesFader: true }, ["playback/go/1"]],
    [{ loops: false }, ["cue/go/99", "cue/go"]],
    [{ pauseStepsBack: false }, ["cue/go/3", "playback/pause/0", "playback/pause/0"]],
    [{ viewChangesCurrent: false }, ["playback/view/1", "cue/go"]],
    [{ takesBareForms: false }, ["cue/next/3"]],
    [{ ignoresPlaybackZero: true }, ["cue/go/0/4"]],
    [{ takesCueZero: true }, ["cue/go/4", "cue/go/0"]],
    [{ takesTrailingZeros: false }, ["cue/go/2.50"]],
    [{ takesFractionalLevels: false }, ["grandmaster/50.5"]],
    [{ clampsLevels: true }, ["playback/level/1/120"]],
    [{ spellings: { grandmaster: "gm" } }, ["gm/50", "grandmaster/10"]],
  ])("ends up elsewhere with %j", async (behaviour, paths) => {
    const [usual, switched] = [await rig(), await rig({ behaviour })];
    await usual.send(...paths);
    await switched.send(...paths);
    expect(switched.desk.state()).not.toEqual(usual.desk.state());
  });

  it("takes text arguments, the short form and immediate bundles, and lists what it drops", async () => {
    const { raw, desk } = await rig();
    await raw(
      bytesOf({ address: "/lx/q/go", args: ["0/2"] }),
      bytesOf({ timetag: [0, 1], elements: ["/zeros/cue/go"] }),
      bytesOf({ timetag: [5, 0], elements: ["/zeros/cue/go"] }),
      bytesOf("/zeros/cue/go/*"),
      bytesOf("/zeros/cue/go/7"),
    );
    expect(desk.state().playbacks[0]?.cue).toBe(2.5);
    expect(desk.events.flatMap(({ fault }) => fault ?? [])).toEqual([
      "the bundle is not immediate",
      "it holds a wildcard",
      "there is no cue 7",
    ]);
  });

  it("keeps its levels in range under any input", async () => {
    const { raw, desk } = await rig();
    const word = fc.constantFrom(
      "cue/go",
      "playback/level",
      "grandmaster",
      "macro",
      "0",
      "1",
      "101",
      "-1",
      "",
      "constructor",
    );
    const message = fc.array(word, { maxLength: 4 }).map((words) => bytesOf(`/zeros/${words.join("/")}`));
    const packets = fc.sample(fc.oneof(message, fc.uint8Array({ minLength: 1 })), { seed: 1, numRuns: 300 });
    while (packets.length > 0) await raw(...packets.splice(0, 50));
    const { grandMaster, playbacks } = desk.state();
    for (const level of [grandMaster, playbacks[0]?.level, playbacks[1]?.level]) expect([0, 1, 100]).toContain(level);
  });
});

describe("its TCP side", () => {
  const go = bytesOf("/zeros/cue/go");

  it.each([
    [false, undefined],
    [true, "the frame has no leading END"],
  ])("reads SLIP a byte at a time (needsLeadingEnd %s), and never answers", async (needsLeadingEnd, fault) => {
    const { desk, dial } = await rig({ transport: "tcp", behaviour: { needsLeadingEnd, maxFrameBytes: 40 } });
    const client = await dial();
    for (const byte of Buffer.concat([go, END, Buffer.alloc(50), END, END, go, END])) client.write(Buffer.of(byte));
    await expect
      .poll(() => desk.events.map((event) => event.fault))
      .toEqual([fault, "the frame is too long", undefined]);
    await once(client.end(), "close");
    expect(client.bytesRead).toBe(0);
  });

  it.each([{ maxTcpClients: 0 }, { idleTimeoutMs: 1 }])("cuts a client off with %j", async (behaviour) => {
    const client = await (await rig({ behaviour })).dial();
    await expect.poll(() => client.closed).toBe(true);
  });
});

it("sends sACN that the sacn package reads, and terminates it three times", async () => {
  const packets: Packet[] = [];
  const receiver = createSocket("udp4", (bytes) => packets.push(new Packet(bytes)));
  await once(receiver.bind(0, "127.0.0.1"), "listening");
  onTestFinished(() => void receiver.close());
  const { send, desk } = await rig({ sacn: { port: receiver.address().port, universe: 300 } });
  await send("playback/level/1/40");
  await expect.poll(() => packets.at(-1)?.payloadAsBuffer?.[9]).toBe(102);
  expect(packets[0]).toMatchObject({ universe: 300, priority: 100, sourceName: "Simulated ZerOS" });
  await desk.stop();
  await expect.poll(() => packets.filter(({ options }) => options === 0x40).length).toBe(3);
});
