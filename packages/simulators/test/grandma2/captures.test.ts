import { readFileSync } from "node:fs";
import { hasShared, sharedPath } from "@cuewire/test-kit";
import { describe, expect, it } from "vitest";
import { plain, startLoggedIn } from "./rig.js";

const recordsOf = (file) =>
  readFileSync(sharedPath("consoles", "grandma2", "captures", `${file}.jsonl`), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

const tableAt = (path) => recordsOf("tree-tables").find((record) => record.path === path);

async function start(options?) {
  const { desk, ask } = await startLoggedIn({ show: "empty", ...options });
  const nodeAt = (path) =>
    path
      .split(".")
      .filter(Boolean)
      .reduce((node, step) => node.children.find(({ index }) => index === Number(step)), desk.show.root);
  return { desk, ask, nodeAt };
}

const object = (kind, index, more = {}) => ({ kind, index, name: kind, properties: {}, children: [], ...more });
const placeholders = (line) =>
  Array.from({ length: Number(/ \((\d+)\)$/.exec(line)?.[1] ?? 0) }, (_, n) => object("Part", n));

/** The objects that a captured table lists. Only their contents are taken: titles, widths and colours are the simulator's. */
function objectsIn([header, ...lines], kind) {
  const titles = [...header.matchAll(/\S+/g)];
  return lines.map((line) => {
    const cells = titles.map(({ 0: title, index }, n) => [
      title,
      line
        .replace(/ {2}\(\d+\)$/, "")
        .slice(index, titles[n + 1]?.index)
        .trimEnd(),
    ]);
    const { "No.": _, Number: __, Name, LongName, ...properties } = Object.fromEntries(cells);
    // These cells are one wider than their text, so the console must end them with a space.
    for (const title in properties) properties[title] = properties[title].replace(/^Out \d$/, "$& ");
    const index = Number(/(\d+) +$/.exec(line.slice(0, titles[0].index))[1]);
    return object(kind, index, { name: Name ?? LongName, properties, children: placeholders(line) });
  });
}

const pairsIn = (line) =>
  Object.fromEntries(
    line
      .replace(/ \(\d+\)$/, "")
      .split(/ (?=\S+=)/)
      .slice(1)
      .map((pair) => pair.split("=")),
  );

const bodyOf = (reply) => plain(reply).split("\n\r").slice(1, -1);
/** The lines of a table whose recorder took out the echo, the prompt and the header's indent. */
const linesOf = ({ reply, headerIndent = 0 }) => (" ".repeat(headerIndent) + reply).trimEnd().split("\n");

describe.skipIf(!hasShared)("given the contents of a captured show, the simulator", () => {
  it("walks the tree with the same bytes, colours and prompts", async () => {
    const { ask, nodeAt } = await start();
    const places = {
      "(root)": "",
      "Showfile 1": "1",
      "TimeConfig 2": "2",
      "Settings 3": "3",
      NetConfig: "5",
      UserImagePool: "8",
      "UserImagePool /PAR 1": "8.1",
      Gels: "16",
      "Gels/MA colors 1": "16.1",
    };
    const records = recordsOf("tree-walk").filter(({ command }) => command !== "");
    expect(records).toHaveLength(20);
    const original = structuredClone(nodeAt("").children);
    for (const { at, command, reply } of records) {
      nodeAt("").children = structuredClone(original);
      const place = nodeAt(places[at]);
      const body = command === "list" && !reply.includes("WARNING") ? bodyOf(reply) : [];
      if (body[0]?.startsWith(" ")) place.children = objectsIn(body, place.children[0].kind);
      else {
        body.forEach(
          (line, n) =>
            void Object.assign(place.children[n], { properties: pairsIn(line), children: placeholders(line) }),
        );
      }
      await ask("cd /");
      if (places[at]) await ask(`cd ${places[at]}`);
      expect(await ask(command)).toBe(reply);
    }
  });

  it("lists the pools the same, with its own defaults in the cells", async () => {
    const { desk, ask, nodeAt } = await start();
    const part = object("Part", 0);
    const fixture = (id, name, FixtureType, Patch) =>
      object("Fixture", id, { name, properties: { FixId: `${id}`, ChaId: `${id}`, FixtureType, Patch } });
    for (const line of [
      'Store Sequence 201 Cue 1 Thru 8 ; Label Sequence 201 "Profiles Color"',
      'Store Group 1 "FOH Warm" ; Store Group 13 "Profiles" ; Store View 1 "View 1" ; Store Page 3 "Hue Faders"',
      'Store Preset 1.1 "Full" ; Store Preset 3.1 "Open" ; Store Preset 4.1 "White"',
      'Store Macro 1 "MAtricks Filter Off" ; Store Macro 2 "MAtricks Reset" ; Store Macro 4 "MAtricks Reset#2"',
    ])
      desk.operate(line);
    for (const [path, count] of Object.entries({
      "13.1.1": 1,
      "13.1.2": 1,
      "13.1.4": 1,
      "39.1.7.1": 11,
      "30.1.1": 13,
      "30.1.3": 13,
    })) {
      nodeAt(path).children = Array(count).fill(part);
    }
    nodeAt("10.3").children.push(
      object("FixtureType", 3, { name: "Mac 700 Profile", properties: { Mode: "Extended" } }),
      object("FixtureType", 4, { name: "Mac Viper Profile", properties: { Mode: "16 bit" } }),
    );
    nodeAt("10.4.1").children = [fixture(111, "Mac700 1", "3", "2.001"), fixture(120, "Viper", "4", "3.001")];

    const records = recordsOf("pool-lists");
    expect(records).toHaveLength(28);
    for (const { command, reply, cut } of records) expect(plain(await ask(command)).slice(0, cut && 500)).toBe(reply);
  });

  it.each(["3.6", "10", "10.2", "15", "23", "30", "30.1", "39.1.16"])(
    "lays out the table at %s the same",
    async (path) => {
      const { ask, nodeAt } = await start();
      const record = tableAt(path);
      const lines = linesOf(record);
      const place = nodeAt(path);
      if (record.headerIndent) place.children = objectsIn(lines, place.children[0]?.kind ?? "Camera");
      else lines.forEach((line, n) => void Object.assign(place.children[n], { children: placeholders(line) }));
      await ask(`cd ${path}`);
      expect(bodyOf(await ask("list")).map((line) => line.trimEnd())).toEqual(lines);
    },
  );

  it("works out the same footprints, counts and id spans", async () => {
    const { ask, nodeAt } = await start();
    const linesAt = (path) => linesOf(tableAt(path)).map((line) => line.replaceAll("\ufffd", "?"));
    const listAt = async (path) => {
      await ask("cd /");
      await ask(`cd ${path}`);
      return bodyOf(await ask("list")).map((line) => line.trimEnd());
    };
    const fixture = (properties) => object("Fixture", 1, { properties });

    const types = objectsIn(linesAt("10.3"), "FixtureType");
    for (const type of types) type.attributes = Array(Number(type.properties.DMXFootprint)).fill("DIM");
    nodeAt("10.3").children = types;
    nodeAt("10.4.1").children = types.flatMap(({ index, properties }) =>
      Array(Number(properties.Used)).fill(fixture({ FixtureType: `${index}` })),
    );
    expect(await listAt("10.3")).toEqual(linesAt("10.3"));

    nodeAt("10.4").children = objectsIn(linesAt("10.4"), "Layer").map(({ properties, children, ...layer }) => {
      const end = (span, n) => span.match(/\d+/g)?.[n % 2] ?? "";
      const fixtures = children.map((_, n) =>
        fixture({ FixId: end(properties.Fixtures, n), ChaId: end(properties.Channels, n) }),
      );
      return { ...layer, properties: {}, children: fixtures };
    });
    expect(await listAt("10.4")).toEqual(linesAt("10.4"));
  });

  // Rows that were left out of this capture set the widths of its other columns.
  it("lists a universe with the same titles and addresses", async () => {
    const { ask } = await start({ show: "patch" });
    const outline = ([header, ...rows]) => [
      header.split(/ +/).filter(Boolean),
      rows.slice(0, 15).map((row) => row.slice(0, 19)),
    ];
    await ask("cd 10.5.1");
    expect(outline(bodyOf(await ask("list")))).toEqual(outline(linesOf(tableAt("10.5.1"))));
  });

  it.each(["30.1.1", "30.1.2"])("lists the executors at %s the same", async (path) => {
    const { desk, ask, nodeAt } = await start();
    const lines = linesOf(tableAt(path));
    desk.operate("Store Page 2");
    nodeAt(path).children = lines.map((line) => {
      const { "No.": id, Name: name, Sequence, GroupMaster, ...properties } = pairsIn(line);
      const assigned = (Sequence ?? GroupMaster) && {
        kind: Sequence ? "Sequence" : "Group",
        id: /\d+/.exec(Sequence ?? GroupMaster)[0],
      };
      return object("Executor", Number(id.split(".")[1]), { name, properties, assigned });
    });
    await ask(`cd ${path}`);
    expect(bodyOf(await ask("list"))).toEqual(lines);
  });

  it("accepts, refuses and asks as the console did, in the same bytes", async () => {
    const { desk, ask } = await start();
    desk.operate("Store Sequence 99 Cue 1");
    const records = recordsOf("command-replies");
    expect(records).toHaveLength(209);
    for (const { command, reply } of records) {
      // The captures are a selection, so Blind does not alternate from one to the next.
      if (command.startsWith("Blind")) await ask(reply.includes("is on") ? "Blind Off" : "Blind On");
      if (command === "Delete Sequence 99") desk.operate("Assign Sequence 99 At Executor 1.1");
      const snippet = (await ask(command)).replaceAll("\r", "").replaceAll("\n", " | ").trim();
      // What the cues and macros of that show printed after the prompt is left to the next test.
      expect(snippet).toBe(reply.replace(/(?<=\[K).+/, ""));
    }
  });

  it("prints the commands of cues on the prompt's own line", async () => {
    const { desk, ask } = await start();
    const { command, reply } = recordsOf("command-replies").find((each) => each.command === "On Page 1");
    for (const [sequence, executor] of [
      [1, 115],
      [2, 130],
      [3, 145],
    ]) {
      desk.operate(`Store Sequence ${sequence} Cue 1 ; Assign Sequence ${sequence} At Executor 1.${sequence}`);
      desk.operate(`Assign Sequence ${sequence} Cue 1 /cmd="Toggle Executor ${executor}"`);
    }
    expect((await ask(command)).replaceAll("\r", "").replaceAll("\n", " | ").slice(0, reply.length)).toBe(reply);
  });

  it("gives the two short replies", async () => {
    const [clear, missing] = recordsOf("short-replies");
    expect(await (await start()).ask(missing.command)).toBe(missing.reply);
    expect(await (await start({ quirks: { beforePrompt: "" } })).ask(clear.command)).toBe(clear.reply);
  });
});
