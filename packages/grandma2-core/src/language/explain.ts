import type { Effect } from "@cuewire/safety-core";
import { actionsOf } from "./classify.js";
import type { Keyword } from "./keywords.js";
import { maskPasswords } from "./secrets.js";
import { expand } from "./statement.js";

/** One command of a line, as the classifier read it. */
export interface ExplainedCommand {
  /** With every keyword in full and any password masked. */
  expanded: string;
  effect: Effect;
  /** The function keyword. Absent when the object's default runs. */
  function?: string;
  /** `ids` is the list as typed, with keywords in full. A `destination` follows `At`, and a `filter` follows `If`. */
  objects: { kind: string; ids: string; role: "subject" | "destination" | "filter" }[];
  /** It is stored by this line, to be run later. */
  stored?: true;
  keywords: Keyword[];
}

/** Each command that a line runs or stores, read at the root of the object tree. */
export function explainLine(line: string): ExplainedCommand[] {
  const { actions } = actionsOf(maskPasswords(line));
  const explained = actions.map(
    ({ statement: { tokens, verb, objects }, effect, stored }): ExplainedCommand => ({
      expanded: expand(tokens),
      effect,
      ...(verb && { function: verb }),
      objects: objects.flatMap(({ kind, ids, role }) => (kind === undefined ? [] : [{ kind, ids: expand(ids), role }])),
      ...(stored && { stored }),
      keywords: [...new Set(tokens.flatMap((token) => (token.type === "keyword" ? token.candidates : [])))],
    }),
  );
  return [...new Map(explained.map((command) => [command.expanded, command])).values()];
}
