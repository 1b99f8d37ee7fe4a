import { readContents } from "@cuewire/grandma2-core";
import { page, type Tool } from "@cuewire/server-kit";
import * as z from "zod";
import { type Ma2Types, writeTool } from "../types.js";
import { takesOnly } from "./actions.js";
import type { Workbench } from "./workbench.js";

/** Leaves room for the commands and the rest of a result. */
const PAGE_CHARS = 15_000;

const USABLE = {
  cues: ["sequence"],
  values: ["sequence", "cue", "tracked", "fixture", "attribute"],
  diff: ["sequence", "cue", "to_cue", "fixture", "attribute"],
  group: ["group"],
  presets: ["sequence", "preset"],
} as const;

export const contentsTool = (bench: Workbench): Tool<Ma2Types> =>
  writeTool({
    name: "ma2_read_contents",
    description:
      "Read what List never shows, from a temporary XML export (needs GMA_DATA_DIR; the show is not changed): a sequence's cue names, its values, the difference between two cues, a group's members, or where presets are used.",
    effect: "edit",
    input: {
      view: z.enum(["cues", "values", "diff", "group", "presets"]).describe("What to read."),
      sequence: z.int().min(1).optional().describe("Its number. For presets, default: all."),
      cue: z.number().min(0).optional().describe("For values, default: every cue."),
      to_cue: z.number().min(0).optional().describe("For diff."),
      tracked: z.boolean().optional().describe("Add the values that track into cue."),
      fixture: z.int().min(1).optional().describe("Only this id."),
      attribute: z.string().optional().describe("Only this one, such as DIM."),
      group: z.int().min(1).optional().describe("Its number."),
      preset: z
        .string()
        .regex(/^\d+\.\d+$/, "Give type.number")
        .optional()
        .describe("Only this one, such as 4.1."),
      offset: z.int().min(0).optional().describe("The last data.next_offset."),
    },
    async plan({ offset, view, ...args }, { reader, signal }) {
      takesOnly(args, `the ${view} view`, USABLE[view]);
      const reading = await readContents(reader, bench.dataFolder(), { view, ...args });
      return {
        commands: [reading.command],
        beforeCommand: reading.prepare,
        // Off the queue, so that a slow share holds up no Go.
        async follow() {
          try {
            const { facts, items } = await reading.collect(signal);
            const wrap = (shown: unknown[]): object => ({ ...facts, total: items.length, items: shown });
            const { data, next_offset } = page(items, { offset }, wrap).cut(PAGE_CHARS);
            return { outcome: "verified", data: { ...(data as object), next_offset } };
          } catch (error) {
            const { message, code, data } = error as Error & { code?: string; data?: unknown };
            return { outcome: "mismatch", code, error: message, data };
          }
        },
      };
    },
  });
