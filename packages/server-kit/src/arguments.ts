import { CallError } from "@cuewire/safety-core";
import * as z from "zod";
// Reached as z.core, it would keep all of zod in the bundle, every locale included.
import { toDotPath } from "zod/v4/core";
import type { ConsoleTypes, Tool } from "./tool.js";

const MAX_NESTING = 200;
const ISSUES_SHOWN = 5;

const dryRun = z.boolean().optional().describe("Preview only; send nothing.");
const schemas = new WeakMap<object, z.ZodObject>();

export function inputSchemaOf<Types extends ConsoleTypes>(tool: Tool<Types>): z.ZodObject {
  let schema = schemas.get(tool);
  if (!schema) {
    schema = z.strictObject(tool.effect === "read" ? tool.input : { ...tool.input, dry_run: dryRun });
    schemas.set(tool, schema);
  }
  return schema;
}

export function parseArguments<Types extends ConsoleTypes>(tool: Tool<Types>, args: unknown): Record<string, unknown> {
  const parsed = inputSchemaOf(tool).safeParse(withoutNulls(args ?? {}, 0), { error: explain });
  if (parsed.success) return parsed.data;
  const { issues } = parsed.error;
  const shown = issues
    .slice(0, ISSUES_SHOWN)
    .map(({ path, message }) => (path.length > 0 ? `${toDotPath(path)}: ${message}` : message).replace(/\.$/, ""));
  if (issues.length > ISSUES_SHOWN) shown.push(`and ${issues.length - ISSUES_SHOWN} more`);
  throw new CallError("invalid_arguments", `Bad arguments for ${tool.name}. ${shown.join("; ")}.`);
}

function explain(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code === "unrecognized_keys") {
    const valid = Object.keys((issue.inst as z.ZodObject).shape).join(", ") || "none";
    return `Unknown argument ${issue.keys.slice(0, ISSUES_SHOWN).join(", ")} (valid: ${valid})`;
  }
  if (issue.input === undefined) return "Required";
  return issue.code === "invalid_union" ? describeUnion(issue) : undefined;
}

function describeUnion(issue: z.core.$ZodRawIssue<z.core.$ZodIssueInvalidUnion>): string | undefined {
  const messages = issue.errors.flatMap(([first]) =>
    first?.code === "invalid_type" ? `a ${first.expected}` : (first?.message ?? []),
  );
  return messages.length > 0 ? `Expected ${messages.join(", or ")}` : undefined;
}

/** Some clients send `null` for every argument that they leave out. */
function withoutNulls(value: unknown, depth: number): unknown {
  if (value === null || typeof value !== "object") return value;
  if (depth > MAX_NESTING)
    throw new CallError("invalid_arguments", `Arguments nest deeper than ${MAX_NESTING} levels.`);
  if (Array.isArray(value)) return value.map((item) => withoutNulls(item, depth + 1));
  return Object.fromEntries(
    Object.entries(value).flatMap(([key, item]) => (item === null ? [] : [[key, withoutNulls(item, depth + 1)]])),
  );
}
