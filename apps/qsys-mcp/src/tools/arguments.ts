import { toolMakers } from "@cuewire/server-kit";
import * as z from "zod";
import type { Qsys } from "../types.js";

export const { readTool, writeTool } = toolMakers<Qsys>();

const MAX_NAME_CHARS = 1000;
export const MAX_LIST = 10_000;

/** Limits are refinements, which keeps them out of the tool list. */
export const name = z
  .string()
  .refine((text) => text.length > 0 && text.length <= MAX_NAME_CHARS, `Give 1 to ${MAX_NAME_CHARS} characters`);
export const listOf = <Item extends z.ZodType>(item: Item): z.ZodArray<Item> =>
  z
    .array(item)
    .min(1)
    .refine((list) => list.length <= MAX_LIST, `Give at most ${MAX_LIST}`);
export const names = listOf(name);
export const component = name.describe("The component's Code Name.");
export const controlValue = z.union([z.number(), z.string(), z.boolean()]);
export const ramp = z.number().min(0).max(3600).optional().describe("Seconds to get there.");
/** Text for which a bare number will do, such as a channel or a zone. */
export const nameOrNumber = z.union([name, z.number()]).transform(String);
