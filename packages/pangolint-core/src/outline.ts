import { commandsByKey } from "./catalog/commands.js";
import type { Expression, Line, Name, Script, Statement } from "./syntax/tree.js";

/** A statement in running order, with the conditions of the `if`s that govern it. */
export interface Step {
  index: number;
  line: Line;
  /** Never an `if`. */
  statement: Statement;
  conditions: readonly Expression[];
}

export interface Label {
  name: Name;
  /** The step that it leads to. */
  index: number;
}

export interface Outline {
  steps: Step[];
  /** The first label of each name, by key. */
  labels: Map<string, Label>;
}

const UNCONDITIONAL: readonly Expression[] = [];

export function outline({ lines }: Script): Outline {
  const steps: Step[] = [];
  const labels = new Map<string, Label>();
  for (const line of lines) {
    if (line.label && !labels.has(line.label.key))
      labels.set(line.label.key, { name: line.label, index: steps.length });
    for (let statement of line.statements) {
      let conditions = UNCONDITIONAL;
      for (; statement.kind === "if"; statement = statement.body) conditions = conditions.concat(statement.condition);
      steps.push({ index: steps.length, line, statement, conditions });
    }
  }
  return { steps, labels };
}

export function isCommand({ statement }: Step, key: string): boolean {
  return statement.kind === "command" && statement.name.key === key;
}

/** Whether the step sends the script somewhere other than the next step. */
export function leaves(step: Step): boolean {
  return step.statement.kind === "goto" || isCommand(step, "exit") || isCommand(step, "restart");
}

export function waits({ statement }: Step): boolean {
  return statement.kind === "command" && commandsByKey().get(statement.name.key)?.flags.includes("blocks") === true;
}
