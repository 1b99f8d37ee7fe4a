import { createSocket } from "node:dgram";
import { once } from "node:events";
import { describe, expect, it, onTestFinished } from "vitest";
import { readProperty, TalkUdp } from "../src/index.js";
import { rig } from "./support.js";

const timeoutMs = 15_000;

describe("readProperty", () => {
  it.each(["OK", "Hello!", "007", "", 'a "b"', "Hello!\nOK"])("reads the text %j as text", async (name) => {
    const { tcp } = await rig({ properties: { "Zone.0.Name": name } });
    expect((await readProperty(tcp, "Zone.0.Name", { typeTag: "s" })).value).toBe(name);
    expect((await readProperty(tcp, "Master.BPM")).value).toBe(120);
  });

  it("reads many values at once over UDP and OSC, without a float's noise", async () => {
    const { udp, osc } = await rig({ properties: { "Master.Zoom": 0.22 } });
    const readings = await Promise.all([
      readProperty(udp, "Master.Zoom", { osc, timeoutMs }),
      readProperty(udp, "Zone.1.Name", { osc, timeoutMs, typeTag: "s" }),
      readProperty(udp, "Zone.Count", { osc, timeoutMs, typeTag: "i" }),
    ]);
    expect(readings.map(({ value }) => value)).toEqual([0.22, "Left", 4]);
  });

  it("says what to set up when no value comes back", async () => {
    const { tcp, osc } = await rig({ oscOutPort: undefined, quirks: { writeLn: "nowhere" } });
    await expect(readProperty(tcp, "Master.BPM", { osc, timeoutMs: 20 })).rejects.toThrow(`port ${osc.port}`);
  });

  it("passes on BEYOND's refusal", async () => {
    const { tcp } = await rig({ quirks: { misspeltPath: "error" } });
    await expect(readProperty(tcp, "Master.Bmp")).rejects.toMatchObject({ code: "read_failed" });
  });

  it.each(["Master.BPM; EnableLaserOutput", "Master.BPM\r\nBlackOut", "BlackOut", ""])(
    "sends nothing for %j",
    async (path) => {
      const { sim, tcp } = await rig();
      await expect(readProperty(tcp, path)).rejects.toMatchObject({ code: "invalid_line" });
      expect(sim.received).toEqual([]);
    },
  );
});

describe("OscListener", () => {
  it("filters by address and by source", async () => {
    const { udp, osc } = await rig();
    const send = () => udp.send(['OscOut "/other", 1', 'OscOut "/cue/1", 2, "go"', 'OscOut "/end"']).then(() => {});
    const [wanted, foreign] = await Promise.all([
      osc.collect({ addressPrefix: "/cue", addresses: ["/end"], maxMessages: 2, timeoutMs, onListening: send }),
      osc.collect({ sourceHosts: ["127.0.0.2"], maxMessages: 1, timeoutMs: 200 }),
    ]);
    expect(wanted.messages).toMatchObject([
      { address: "/cue/1", typeTags: "is", args: [2, "go"] },
      { address: "/end" },
    ]);
    expect(foreign).toMatchObject({ messages: [], timedOut: true });
  });

  it("names a port that is taken, and works once it is free", async () => {
    const { udp, osc } = await rig();
    const other = createSocket("udp4");
    await once(other.bind(osc.port, osc.host), "listening");
    await expect(readProperty(udp, "Master.BPM", { osc })).rejects.toThrow("another program has that port");
    await once(other.close(), "close");
    expect((await readProperty(udp, "Master.BPM", { osc, timeoutMs })).value).toBe(120);
  });
});

describe("TalkUdp", () => {
  it("sends lines as one CRLF datagram, and refuses what would not fit", async () => {
    const socket = createSocket("udp4");
    await once(socket.bind(0, "127.0.0.1"), "listening");
    onTestFinished(() => void socket.close());
    const udp = new TalkUdp({ host: "127.0.0.1", port: socket.address().port });
    const arrived = once(socket, "message");
    await expect(udp.send(Array(200).fill("Zoom 1"))).rejects.toMatchObject({ code: "invalid_line" });
    expect(await udp.send(["var n", "Zoom n"])).toBe(15);
    expect(String((await arrived)[0])).toBe("var n\r\nZoom n\r\n");
  });
});
