import * as z from "zod";
import { controlValue, name } from "../tools/arguments.js";

const MAX_PATTERNS = 1000;
const MAX_WILD_PATTERNS = 50;
const MAX_VALUE_CHARS = 1000;

export const patterns = z
  .array(name)
  .min(1)
  .refine((list) => list.length <= MAX_PATTERNS, `Give at most ${MAX_PATTERNS}`)
  .refine(
    (list) => list.filter((text) => /[*?]/.test(text)).length <= MAX_WILD_PATTERNS,
    `Give at most ${MAX_WILD_PATTERNS} with wildcards`,
  )
  .optional();
export const PATTERNS = "Named Controls, components or component/control; * is any text.";

export const condition = controlValue
  .refine((value) => String(value).length <= MAX_VALUE_CHARS, `Give at most ${MAX_VALUE_CHARS} characters`)
  .optional();
export const CONDITION = 'A number, true, false, a comparison such as ">-20", or words such as "muted".';
