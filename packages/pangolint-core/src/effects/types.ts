import type { CommandInfo, PropertyInfo } from "../catalog/types.js";
import type { Value } from "../evaluate.js";
import type { Span } from "../syntax/tree.js";

export interface PropertyWrite {
  /**
   * In the catalog's spelling. Where it cannot be worked out, an index is `N`, a layer `n`, and the destination
   * of a live-control command `<destination>`.
   */
  path: string;
  /** Absent when the catalog does not know the path. */
  property: PropertyInfo | undefined;
  /** `add` adds the value to the property, and `toggle` flips it. */
  mode: "set" | "add" | "toggle";
  /** `null` unless it is a constant. Variables are never followed. */
  value: Value;
}

/** One thing that a statement does. */
export type Action = {
  /** How it is reached, outermost first: `If`, `ExecCmd`, `InRangeTriggerCmd`. Empty when it is written plainly. */
  via: string[];
  /** An animation lists its starting value and then its last. */
  writes: PropertyWrite[];
} & (
  | { kind: "command"; command: CommandInfo; args: Value[] }
  | { kind: "unknown-command"; name: string }
  /** To a property, which is in `writes`. */
  | { kind: "assignment" }
  /** A variable is declared or assigned. */
  | { kind: "variable"; name: string }
  | { kind: "flow"; construct: "label" | "if" | "goto" }
  /** It may do anything: the text is not understood, or the code or path is computed when it runs. */
  | { kind: "opaque"; reason: string }
);

export interface StatementEffects extends Span {
  /** The statement or label as written, without its `;` or comment. */
  text: string;
  actions: Action[];
}
