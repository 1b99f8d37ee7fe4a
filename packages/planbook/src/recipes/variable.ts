import * as z from "zod";

/** A value that a run used, which later runs of its recipe may change. */
export const variableSchema = z.strictObject({
  name: z
    .string()
    .regex(/^[a-z][a-z0-9_]{0,39}$/, "use lower-case letters, digits and _")
    .describe("Such as group"),
  value: z.union([z.string().min(1), z.number()]).describe("The value in the run; it becomes the default"),
  only_in: z.array(z.string()).optional().describe("Argument names, where the value also means something else"),
});

export type Variable = z.output<typeof variableSchema>;
