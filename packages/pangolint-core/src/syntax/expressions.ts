import { type Cursor, trimmed } from "./cursor.js";
import { stringValue } from "./lexer.js";
import type { Expression, Name, Operation, Path, Token } from "./tree.js";

/** Loosest first. Shifts bind like multiplication, unlike in C. */
const RANKS: readonly { rank: Operation["rank"]; operators: string[] }[] = [
  { rank: "bitwise", operators: ["&", "|", "^", "and", "or", "&&", "||"] },
  { rank: "comparison", operators: ["=", "==", "<>", "<", "<=", ">", ">=", "!="] },
  { rank: "sum", operators: ["+", "-"] },
  { rank: "product", operators: ["*", "/", "%", "<<", ">>"] },
];
const BINDING = new Map(RANKS.flatMap(({ rank, operators }, level) => operators.map((key) => [key, { rank, level }])));

/** Read as their author meant them, so that the rest of the line can still be checked. */
const FOREIGN_OPERATORS = new Set(["and", "or", "&&", "||", "!="]);

export function parseExpression(cursor: Cursor, loosest = 0): Expression {
  let first = parseOperand(cursor);
  for (;;) {
    const binding = BINDING.get(cursor.key() ?? "");
    if (!binding || binding.level < loosest) return first;
    const rest: Operation["rest"] = [];
    let operator = cursor.peek();
    while (operator && BINDING.get(operator.key)?.level === binding.level) {
      if (FOREIGN_OPERATORS.has(operator.key)) cursor.report("foreign");
      cursor.position++;
      rest.push({ operator, operand: parseExpression(cursor, binding.level + 1) });
      operator = cursor.peek();
    }
    const { line, start } = first;
    first = { kind: "operation", rank: binding.rank, first, rest: trimmed(rest), line, start, end: cursor.end };
  }
}

export function parseArguments(cursor: Cursor): Expression[] {
  const args: Expression[] = [];
  if (cursor.atStatementEnd() || cursor.key() === ")" || cursor.key() === "else") return args;
  for (;;) {
    const argument = parseExpression(cursor);
    args.push(argument);
    if (cursor.accept(",")) continue;
    const next = cursor.peek();
    const startsValue = next?.kind === "word" || next?.kind === "number" || next?.kind === "string";
    if (!startsValue || next.key === "else") return trimmed(args);
    cursor.report("missing-comma", { line: next.line, start: argument.end, end: next.end });
  }
}

function parseOperand(cursor: Cursor): Expression {
  const operand = cursor.descend() ? parseNested(cursor) : undefined;
  return operand ?? { kind: "missing", line: cursor.line, start: cursor.end, end: cursor.end };
}

function parseNested(cursor: Cursor): Expression | undefined {
  const token = cursor.peek();
  const operand = token && readOperand(cursor, token);
  if (!operand) cursor.report(token ? "unexpected" : "cut-short");
  cursor.ascend();
  return operand;
}

function readOperand(cursor: Cursor, token: Token): Expression | undefined {
  const { line, start, end } = token;
  if (token.kind === "word") return parseWord(cursor, token);
  if (token.kind === "number") {
    cursor.position++;
    return { kind: "number", text: token.text, value: Number(token.text), line, start, end };
  }
  if (token.kind === "string") {
    if (token.text.startsWith("'")) cursor.report("foreign");
    cursor.position++;
    return { kind: "string", value: stringValue(token), line, start, end };
  }
  if (cursor.accept("(")) {
    const inner = parseExpression(cursor);
    if (!cursor.accept(")")) cursor.report("unexpected");
    return { kind: "group", inner, line, start, end: cursor.end };
  }
  if (cursor.accept("-") || cursor.accept("+") || cursor.accept("!")) {
    const operand = parseOperand(cursor);
    return { kind: "unary", operator: token.key, operand, line, start, end: cursor.end };
  }
  return undefined;
}

function parseWord(cursor: Cursor, token: Token): Expression {
  const name = parseReference(cursor, token);
  const opening = cursor.peek();
  if (name.kind === "path" || !opening || !cursor.accept("(")) return name;
  const args = parseArguments(cursor);
  if (!cursor.accept(")")) cursor.report("unexpected");
  const { line, start } = name;
  return { kind: "call", name, args, spaced: opening.start > name.end, line, start, end: cursor.end };
}

/** Reads the name or path that starts with `token`, the cursor's next token. */
export function parseReference(cursor: Cursor, token: Token): Name | Path {
  cursor.position++;
  if (!token.text.includes(".") && cursor.key() !== "[") return toName(token);
  const parts: Path["parts"] = [token.text];
  while (cursor.accept("[")) {
    parts.push(parseExpression(cursor));
    if (!cursor.accept("]")) cursor.report("unexpected");
    const member = cursor.peek();
    if (member?.kind !== "member") continue;
    parts.push(member.text);
    cursor.position++;
  }
  return { kind: "path", parts, line: token.line, start: token.start, end: cursor.end };
}

export function toName({ text, key, line, start, end }: Token): Name {
  return { kind: "name", text, key, line, start, end };
}

export function isName(token: Token | undefined): token is Token {
  return token?.kind === "word" && !token.text.includes(".");
}
