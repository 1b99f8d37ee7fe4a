import type { Variable } from "./reply.js";

const VARIABLE = /^(?:\$?(\w+) ?: ?)?\$([^\s=]+) *=(.*)$/;

/** Reads the lines of `ListVar`. The label of a user's variable is unknown, so any but `Global` counts as one. */
export function parseVariables(lines: readonly string[]): Variable[] {
  return lines.flatMap((line) => {
    const [, label = "Global", name, value = ""] = VARIABLE.exec(line.trimStart()) ?? [];
    if (name === undefined) return [];
    return { name: name.toUpperCase(), value: value.trim(), scope: label === "Global" ? "global" : "user" } as const;
  });
}
