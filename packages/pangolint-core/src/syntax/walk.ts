import type { Expression, Path, Statement } from "./tree.js";

/** The expressions that a statement itself reads: not those of an `if`'s body, nor the target of a write. */
export function operandsOf(statement: Statement): readonly Expression[] {
  switch (statement.kind) {
    case "assignment":
      return statement.target.kind === "path" ? [...indicesOf(statement.target), statement.value] : [statement.value];
    case "if":
      return [statement.condition];
    case "command":
    case "path-command":
      return statement.args;
    default:
      return [];
  }
}

/** Calls `visit` on an expression and on everything inside it. */
export function walk(expression: Expression, visit: (expression: Expression) => void): void {
  visit(expression);
  switch (expression.kind) {
    case "call":
      for (const argument of expression.args) walk(argument, visit);
      break;
    case "path":
      for (const index of indicesOf(expression)) walk(index, visit);
      break;
    case "group":
      walk(expression.inner, visit);
      break;
    case "unary":
      walk(expression.operand, visit);
      break;
    case "operation":
      walk(expression.first, visit);
      for (const { operand } of expression.rest) walk(operand, visit);
      break;
  }
}

function indicesOf(path: Path): Expression[] {
  return path.parts.filter((part) => typeof part !== "string");
}

/** The text of a path, unless it has an index in brackets. */
export function dottedPath({ parts }: Path): string | undefined {
  return parts.length === 1 && typeof parts[0] === "string" ? parts[0] : undefined;
}

export function withoutParentheses(expression: Expression): Expression {
  return expression.kind === "group" ? withoutParentheses(expression.inner) : expression;
}
