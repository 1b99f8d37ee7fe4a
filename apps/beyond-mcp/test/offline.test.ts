import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { launch, type Rig } from "./support.js";

let rig: Rig;
beforeAll(async () => {
  rig = await launch({}, { RUNTIME_WRITE: "" });
});
afterAll(() => rig.stop());

const data = async (tool: string, args: object = {}) => (await rig.call(tool, args)).data;

it("pins its tools, within their budget", async () => {
  const listing = await rig.client.listTools();
  expect(listing.tools).toMatchSnapshot();
  expect(listing.tools).toHaveLength(22);
  expect(JSON.stringify(listing).length).toBeLessThan(19_000);
});

it("blocks every runtime tool until its variable is set", async () => {
  const calls = {
    healthCheck: {},
    checkTalkConnection: {},
    readBeyondProperty: { path: "Master.BPM" },
    readReceivedOscMessages: {},
    runScript: { text: "Hello" },
    setBeyondProperty: { path: "Master.BPM", value: 90 },
    undoBeyondWrite: {},
    stopLaserOutput: {},
  };
  const { availableTools, runtimeEnabled } = await data("getServerConfig");
  for (const [tool, args] of Object.entries(calls)) {
    expect(await rig.call(tool, args), tool).toMatchObject({ ok: false, blocked: true, code: "runtime_disabled" });
    expect(availableTools).not.toContain(tool);
  }
  expect([runtimeEnabled, availableTools.length, rig.sim.received]).toEqual([false, 14, []]);
});

it("serves eight resources", async () => {
  const { resources } = await rig.client.listResources();
  const expected = {
    "catalog/commands": '"name":"SetBpm"',
    "schemas/objects": '"path":"Zone.N.Mute"',
    "diagnostics/codes": "unclosed-string",
    "reference/operators": "TOGGLE",
    "reference/syntax": "goto",
    "reference/command-reference": "`StartCue page, cell`",
    "reference/master-object-tree": "| `Master.BPM` | number | 1..600 |",
    "reference/object-model": "Zone.0",
  };
  expect(resources.map(({ uri }) => uri)).toEqual(Object.keys(expected).map((path) => `pangoscript://${path}`));
  for (const [path, text] of Object.entries(expected)) {
    const [content] = (await rig.client.readResource({ uri: `pangoscript://${path}` })).contents;
    expect(content).toMatchObject({ text: expect.stringContaining(text) });
  }
});

describe("the catalog", () => {
  it("finds commands by alias and by intent, and suggests one for a slip", async () => {
    expect(await data("lookupCommand", { name: "stopudptalkserver" })).toMatchObject({
      name: "StopTalkServer",
      safetyTier: "T4",
    });
    expect(await rig.call("lookupCommand", { name: "Brightnes" })).toMatchObject({
      ok: false,
      error: expect.stringContaining("Brightness"),
    });
    const { hits } = await data("searchCommands", { query: "fade the music out", limit: 5 });
    expect(hits).toContainEqual(expect.objectContaining({ name: "MasterAudioVolume" }));
  });

  it("pages a root without loss, and looks up a branch or a path", async () => {
    const { propertyCount } = (await data("listObjects")).objects.find(({ name }) => name === "Zone");
    const paths = new Set();
    for (let offset = 0; offset !== undefined; ) {
      const result = await rig.call("lookupObject", {
        name: "zone",
        propertyOffset: offset,
        propertyLimit: 100,
        includeDetails: true,
      });
      for (const { path } of result.data.properties) paths.add(path);
      offset = result.next_offset;
    }
    expect(paths.size).toBe(propertyCount);
    expect(await data("lookupObject", { name: "Zone.2.Mesh", includePaths: true, pathLimit: 3 })).toMatchObject({
      propertyCount: 4,
      nextPathOffset: 3,
    });
    expect(await data("lookupObject", { name: "zone.2.mute" })).toMatchObject({
      path: "Zone.N.Mute",
      requestedPath: "Zone.2.Mute",
    });
    expect(
      await data("lookupObjectProperty", { path: "Master.Zoom", includeDetails: true, variantLimit: 1 }),
    ).toMatchObject({ variants: [expect.any(String)] });
    expect(await rig.call("searchObjectProperties", { query: "size", root: "Zonne" })).toMatchObject({
      code: "not_found",
    });
  });

  it("links a property to its commands and routes, both ways", async () => {
    expect(await data("lookupPropertyControls", { path: "Zone.1.SizeX" })).toMatchObject({
      objectBusPaths: ["/b/Zone/1/SizeX"],
      commands: expect.arrayContaining([{ name: "SizeX" }]),
      oscRoutes: [],
    });
    for (const query of ["SetBpm", "/beyond/general/SetBpm", "/b/master/bpm"]) {
      expect((await data("searchPropertyControls", { query })).hits[0].path, query).toBe("Master.BPM");
    }
  });
});

describe("scripts", () => {
  it("lints, explains and fixes", async () => {
    const text = "Zoom 1\r\nBrightnes 40\r\n";
    expect(await data("lintScript", { text })).toMatchObject({
      errorCount: 1,
      diagnostics: [{ line: 2, start: 0, length: 9, severity: "error", code: "unknown-command" }],
    });
    expect((await data("explainDiagnostic", { code: "unknown-command" })).markdown).toContain("Brightnes 40");
    expect(await data("fixScript", { text })).toMatchObject({ text: "Zoom 1\r\nBrightness 40\r\n", errorCount: 0 });
  });

  it("returns a long fixed script whole, in pages", async () => {
    const text = `// ${"😀".repeat(15_000)}\r\n${"Brightnes 40\r\n".repeat(2000)}`;
    let joined = "";
    for (let offset = 0; offset !== undefined; ) {
      const result = await rig.call("fixScript", { text, offset });
      joined += result.data.text;
      offset = result.next_offset;
    }
    expect(joined).toBe(text.replaceAll("Brightnes ", "Brightness "));
  });

  it("simulates with starting values and events, and touches nothing", async () => {
    const result = await data("simulateScript", {
      text: "WaitForMidi 176, 1, ANY\nBrightness ExtValue(0, 100)\nSleep 500\nZoomDelta step\nEnableLaserOutput",
      values: [
        { name: "Master.Zoom", value: 10 },
        { name: "step", value: 5 },
      ],
      events: [{ atMs: 200, type: "midi", status: 176, data1: 1, data2: 127 }],
    });
    expect(result).toMatchObject({ elapsedMs: 700, properties: { "Master.Brightness": 100, "Master.Zoom": 15 } });
    expect(result.hazards).toContainEqual(expect.objectContaining({ line: 5, atMs: 700 }));
    expect(await rig.call("simulateScript", { text: "Zoom 1", events: [{ atMs: 0, type: "dmx" }] })).toMatchObject({
      ok: false,
    });
    expect(rig.sim.received).toEqual([]);
  });
});
