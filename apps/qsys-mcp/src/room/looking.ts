import { CONTROL_KINDS, diagnoseRoom, findControls, type RoomStates, watchControls } from "@cuewire/qsys-core";
import { page, paging, type Tool } from "@cuewire/server-kit";
import * as z from "zod";
import { name, readTool } from "../tools/arguments.js";
import type { Qsys } from "../types.js";
import { CONDITION, condition, PATTERNS, patterns } from "./arguments.js";
import { roomContext } from "./context.js";

const FOUND = { usually: 25, atMost: 200 };
const MAX_QUERY_CHARS = 200;

export const findTool = readTool({
  name: "qsys_find_controls",
  description:
    "Find controls anywhere in the design by words, type or value, best first, with their present values. Use it before guessing a name.",
  input: {
    query: z
      .string()
      .refine((text) => text.length <= MAX_QUERY_CHARS, `Give at most ${MAX_QUERY_CHARS} characters`)
      .optional()
      .describe('Words of a component, control or mixer label, such as "lectern mute".'),
    type: z.enum(CONTROL_KINDS).optional().describe("Only this kind of control."),
    value: condition.describe(CONDITION),
    refresh: z.boolean().optional().describe("Index again, as after a label has changed."),
    ...paging,
  },
  async run(args, context) {
    const request = { ...args, limit: Math.min(args.limit ?? FOUND.usually, FOUND.atMost) };
    const { controls, ...rest } = await findControls(roomContext(context), request);
    return page(controls, request, (some) => ({ ...rest, controls: some }));
  },
});

export const diagnoseTool = (states: RoomStates): Tool<Qsys> =>
  readTool({
    name: "qsys_diagnose",
    description:
      "What is wrong with this room? Faults in the Core, devices and scripts, then suspects for lost sound: mutes, faders at the floor, solos, bypasses, closed crosspoints, dead meters. QRC shows no wiring, so a suspect may be meant.",
    input: {
      baseline: name.optional().describe("A saved state of the room when it worked. Its suspects are left out."),
      ...paging,
    },
    async run(args, context) {
      const baseline = args.baseline === undefined ? undefined : states.read(args.baseline).value;
      const { findings, ...rest } = await diagnoseRoom(roomContext(context), baseline);
      return page(findings, args, (some) => ({ ...rest, findings: some }));
    },
  });

export const watchTool = readTool({
  name: "qsys_watch",
  description:
    "Watch for some seconds, using none of your change groups. meters: least, peak and mean of each. changes: what moved, as when someone presses a button. until: wait for one control to reach a value.",
  input: {
    mode: z.enum(["meters", "changes"]).optional().describe("Default: meters. Not with until."),
    controls: patterns.describe(`${PATTERNS} Default: all.`),
    seconds: z.number().min(0).max(300).optional().describe("Default: 3 for meters, 10 for changes, 30 for until."),
    until: condition.describe(CONDITION),
  },
  run: (args, context) => watchControls(roomContext(context), args),
});
