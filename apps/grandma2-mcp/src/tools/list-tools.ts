import {
  freeSlots,
  type Reader,
  type Row,
  readChildren,
  readCuesWithParts,
  readExecutors,
  readFixtureTypes,
  readPatch,
  readPresets,
  readStatus,
} from "@cuewire/grandma2-core";
import { CallError, matchesGlob } from "@cuewire/safety-core";
import { page, paging, type Tool } from "@cuewire/server-kit";
import * as z from "zod";
import { type Ma2Types, readTool } from "../types.js";

const KINDS = [
  ...[
    "Group",
    "Preset",
    "Sequence",
    "Cue",
    "Executor",
    "Page",
    "Macro",
    "Effect",
    "Fixture",
    "Channel",
    "World",
    "Filter",
  ],
  ...["MAtricks", "Layout", "View", "Form", "Image", "Plugin", "Timecode", "Timer", "Agenda", "User", "UserProfile"],
  "SpecialMaster",
] as const;
const WITHOUT_SLOTS = ["Cue", "Fixture", "Channel", "SpecialMaster"];

const kind = z.enum(KINDS).describe("The kind of object.");
const sequence = z.int().min(1).optional().describe("For Cue: its sequence.");

function requireSequence(number: number | undefined): number {
  if (number === undefined) throw new CallError("invalid_arguments", "Give the sequence that the cues are in.");
  return number;
}

/** An id without its preset type or page would list nothing, or whichever page happens to be up. */
function objectList(name: string, ids: string, inSequence: number | undefined): string {
  if (!/^[\d.*+\- ]+$/.test(ids.replace(/thru/gi, " "))) {
    throw new CallError("invalid_arguments", "Give ids as numbers with Thru, + and -, such as 1 Thru 9 - 4.");
  }
  if (["Preset", "Executor", "SpecialMaster"].includes(name) && !/^ *\d+\./.test(ids)) {
    throw new CallError(
      "invalid_arguments",
      `The id of a ${name} has two parts, such as ${name === "Preset" ? "4.1" : "2.1"}.`,
    );
  }
  return name === "Cue" ? `Cue ${ids} Sequence ${requireSequence(inSequence)}` : `${name} ${ids}`;
}

async function wholePool(reader: Reader, name: string, within: number | undefined): Promise<Row[]> {
  if (name === "Preset") return readPresets(reader, within);
  if (name === "Cue") return readCuesWithParts(reader, requireSequence(within));
  if (name === "Executor") throw new CallError("invalid_arguments", "Give ids, or use ma2_list_executors for a page.");
  return reader.list(name);
}

const listObjects = readTool({
  name: "ma2_list_objects",
  description: "Lists a pool, or finds its free slots. Rows have the console's own columns; children is a count.",
  input: {
    kind,
    ids: z.string().max(500).optional().describe("Such as 1 Thru 9 - 4. Default: all."),
    name: z.string().max(200).optional().describe("Only these names; * is any text."),
    sequence,
    preset_type: z
      .int()
      .min(0)
      .max(9)
      .optional()
      .describe("0 All, 1 Dimmer, 2 Position, 3 Gobo, 4 Color, 5 Beam, 6 Focus, 7 Control, 8 Shapers, 9 Video."),
    free: z.int().min(1).max(500).optional().describe("Return this many empty slots instead."),
    ...paging,
  },
  async run({ kind: keyword, ids, name, sequence: inSequence, preset_type, free, ...request }, { reader }) {
    if (free !== undefined) {
      if (WITHOUT_SLOTS.includes(keyword) || keyword === "Executor" || ids !== undefined) {
        throw new CallError(
          "invalid_arguments",
          "free takes a whole pool, with no ids. For executors, use ma2_list_executors.",
        );
      }
      return { free: await freeSlots(reader, { kind: keyword, within: preset_type, count: free }) };
    }
    const rows = ids
      ? await reader.list(objectList(keyword, ids, inSequence))
      : await wholePool(reader, keyword, keyword === "Cue" ? inSequence : preset_type);
    const nameOf = (row: Row & { part?: Row["fields"] }): string => row.fields.Name ?? row.part?.Name ?? "";
    const matching = name === undefined ? rows : rows.filter((row) => matchesGlob(name, nameOf(row)));
    return page(matching, request, (items) => ({ total: matching.length, rows: items }));
  },
});

const getObject = readTool({
  name: "ma2_get_object",
  description:
    "One object with its children: a sequence's cues, a cue's parts, a page's executors, a macro's lines. Telnet does " +
    "not show group members or stored values.",
  input: {
    kind,
    id: z
      .string()
      .regex(/^\d+(\.\d+)?$/)
      .describe("Such as 3 or 4.1."),
    sequence,
    ...paging,
  },
  async run({ kind: keyword, id, sequence: inSequence, ...request }, { reader, warn }) {
    const objects = objectList(keyword, id, inSequence);
    const [object] = await reader.list(objects);
    if (!object) throw new CallError("not_found", `The console has no ${objects}.`);
    const children = await readChildren(reader, keyword, object, inSequence);
    if (!children) warn("Its children are listed only by ma2_browse_tree.");
    return page(children ?? [], request, (items) => ({ object, children: items }));
  },
});

const listExecutors = readTool({
  name: "ma2_list_executors",
  description: "What is assigned on a page, with cue counts. Levels and what is running cannot be read.",
  input: {
    page: z.int().min(1).max(9999).optional().describe("Default: this login's fader page."),
    options: z.boolean().default(false).describe("Include each executor's options."),
    ...paging,
  },
  async run({ page: asked, options, ...request }, { reader, warn }) {
    const number = asked ?? (await readStatus(reader)).fader_page ?? 1;
    const executors = await readExecutors(reader, number);
    if (executors.length === 0 && (await reader.list(`Page ${number}`)).length === 0)
      warn(`There is no page ${number}.`);
    const shown = options ? executors : executors.map(({ options: _, ...executor }) => executor);
    return page(shown, request, (items) => ({ page: number, total: shown.length, executors: items }));
  },
});

async function usedAddresses(reader: Reader, universe: number | undefined): Promise<object[]> {
  if (universe === undefined) throw new CallError("invalid_arguments", "Give the universe to list the addresses of.");
  return (await reader.listAt(`10.5.${universe}`))
    .filter(({ fields }) => fields.Attrib || fields.Fixture)
    .map(({ id, fields }) => ({
      address: id,
      fixture: fields.FixId || fields.ChaId,
      attribute: fields.Attrib,
      type: fields.Type,
    }));
}

const getPatch = readTool({
  name: "ma2_get_patch",
  description:
    "Fixtures with address and footprint, fixture types, layers, or the attribute at each address of a universe.",
  input: {
    view: z.enum(["fixtures", "types", "layers", "addresses"]).default("fixtures").describe("What to list."),
    universe: z.int().min(1).max(256).optional().describe("Only this universe. Needed for addresses."),
    type: z.string().max(200).optional().describe("Only types whose name has this text."),
    ...paging,
  },
  async run({ view, universe, type = "", ...request }, { reader }) {
    const isOfType = (name: string): boolean => name.toLowerCase().includes(type.toLowerCase());
    const views = {
      fixtures: async () =>
        (await readPatch(reader)).filter(
          (each) => isOfType(each.type) && (universe ?? each.universe) === each.universe,
        ),
      types: async () => (await readFixtureTypes(reader)).filter(({ name }) => isOfType(name)),
      layers: () => reader.listAt("10.4"),
      addresses: () => usedAddresses(reader, universe),
    };
    const items: readonly object[] = await views[view]();
    return page(items, request, (shown) => ({ total: items.length, [view]: shown }));
  },
});

export const listTools: readonly Tool<Ma2Types>[] = [listObjects, getObject, listExecutors, getPatch];
