import * as z from "zod";
import type { PlannedCommand } from "./command.js";
import type { RuleList, VenueRules, VenueSection } from "./venue-rules.js";

const LIST_MEANINGS: Record<RuleList, string> = {
  protect: "Writes that name one of these are refused.",
  ask: "Writes that name one of these need a person's approval, in every mode.",
  allow: "These run code that Cuewire cannot see, and are known to be no more than live.",
};

/** The schema of one console's section. */
export function venueSectionSchema<Command extends PlannedCommand, Shape extends z.ZodRawShape>(
  rules: VenueRules<Command, Shape>,
): z.ZodType<VenueSection<Shape>> {
  const list = (name: RuleList): z.ZodType<string[]> => {
    const pattern = z
      .union([z.string(), z.number()], "An entry is text. Put it in quotes")
      .transform((entry) => String(entry).trim())
      .superRefine((entry, context) => {
        const message = entry === "" ? "An entry is empty" : rules.checkPattern?.(entry, name);
        if (message) context.addIssue({ code: "custom", message });
      });
    return z
      .preprocess((entries) => (Array.isArray(entries) ? entries : [entries]), z.array(pattern))
      .default([])
      .describe(LIST_MEANINGS[name]);
  };
  const section = z.strictObject({
    protect: list("protect"),
    ask: list("ask"),
    allow: list("allow"),
    min_go_interval_ms: z
      .number()
      .min(0)
      .max(3_600_000)
      .optional()
      .describe("The same Go or macro is refused when it comes again within this many milliseconds. Default 250."),
    ...rules.keys,
  });
  return section as unknown as z.ZodType<VenueSection<Shape>>;
}
