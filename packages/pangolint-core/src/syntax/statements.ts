import { type Cursor, trimmed } from "./cursor.js";
import { isName, parseArguments, parseExpression, parseReference, toName } from "./expressions.js";
import type { Name, Statement, Token } from "./tree.js";

const FOREIGN_WORDS = new Set("for next while wend do loop repeat until else elseif endif begin end then".split(" "));
const FOREIGN_ASSIGNMENTS = new Set(["+=", "-=", "*=", "/=", ":=", "=="]);

export function parseStatement(cursor: Cursor): Statement {
  const { start } = cursor.here;
  const token = cursor.peek();
  if (token?.key === "{" || token?.key === "}") {
    cursor.report("foreign");
    cursor.position++;
    return { kind: "brace", opens: token.key === "{", line: cursor.line, start, end: cursor.end };
  }
  if (token?.kind !== "word") return skipUnreadable(cursor, start);
  if (token.key === "if") return parseIf(cursor, start);
  if (token.key === "var" || token.key === "globalvar") return parseDeclaration(cursor, token);
  if (cursor.accept("goto")) {
    const target = parseExpression(cursor);
    return { kind: "goto", target, line: cursor.line, start, end: cursor.end };
  }
  if (FOREIGN_WORDS.has(token.key) && cursor.key(1) !== "=") return skipUnreadable(cursor, start, "foreign");
  return parseAction(cursor, token);
}

/** Recovers at the next `;` outside parentheses. */
export function skipUnreadable(cursor: Cursor, start: number, problem?: "foreign"): Statement {
  const isCommentMark = cursor.key() === "/*" || cursor.key() === "*/";
  cursor.report(problem ?? (isCommentMark ? "foreign" : "unexpected"));
  for (let open = 0; cursor.peek() && (open > 0 || !cursor.atStatementEnd()); cursor.position++) {
    if (cursor.key() === "(") open++;
    if (cursor.key() === ")") open--;
  }
  return { kind: "unreadable", line: cursor.line, start: Math.min(start, cursor.end), end: cursor.end };
}

function parseIf(cursor: Cursor, start: number): Statement {
  if (!cursor.descend()) return { kind: "unreadable", line: cursor.line, start, end: cursor.end };
  cursor.position++;
  const condition = parseExpression(cursor);
  if (condition.kind !== "group" && condition.kind !== "missing") cursor.report("bare-condition", condition);
  if (cursor.key() === "then") {
    cursor.report("foreign");
    cursor.position++;
  }
  const body = parseStatement(cursor);
  cursor.ascend();
  return { kind: "if", condition, body, line: cursor.line, start, end: cursor.end };
}

function parseDeclaration(cursor: Cursor, keyword: Token): Statement {
  const names: Name[] = [];
  cursor.position++;
  do {
    const token = cursor.peek();
    if (!isName(token)) {
      cursor.report(!token && names.length > 0 ? "cut-short" : "unexpected");
      break;
    }
    names.push(toName(token));
    cursor.position++;
    if (cursor.key() === "=") {
      cursor.report("foreign");
      cursor.position++;
      parseExpression(cursor);
    }
  } while (cursor.accept(","));
  const { line, start } = keyword;
  return {
    kind: "declaration",
    global: keyword.key === "globalvar",
    names: trimmed(names),
    line,
    start,
    end: cursor.end,
  };
}

/** An assignment or a command. */
function parseAction(cursor: Cursor, token: Token): Statement {
  const { line, start } = token;
  const target = parseReference(cursor, token);
  if (cursor.accept("=")) {
    const value = parseExpression(cursor);
    return { kind: "assignment", target, value, line, start, end: cursor.end };
  }
  const next = cursor.key() ?? "";
  const isIncrement = (next === "+" || next === "-") && cursor.key(1) === next && cursor.atStatementEnd(2);
  if (isIncrement || FOREIGN_ASSIGNMENTS.has(next)) return skipUnreadable(cursor, start, "foreign");
  if (target.kind === "path") {
    const args = parseArguments(cursor);
    return { kind: "path-command", target, args, line, start, end: cursor.end };
  }
  const parenthesized = enclosesArguments(cursor) && cursor.accept("(");
  const args = parseArguments(cursor);
  if (parenthesized && !cursor.accept(")")) cursor.report("unexpected");
  return { kind: "command", name: target, args, parenthesized, line, start, end: cursor.end };
}

/** Tells `MidiOut(a, b)` from `Brightness (a + b) / 2` by what follows the matching parenthesis. */
function enclosesArguments(cursor: Cursor): boolean {
  if (cursor.key() !== "(") return false;
  let ahead = 1;
  for (let open = 1; open > 0 && !cursor.atStatementEnd(ahead); ahead++) {
    if (cursor.key(ahead) === "(") open++;
    if (cursor.key(ahead) === ")") open--;
  }
  return cursor.atStatementEnd(ahead) || cursor.key(ahead) === ")";
}
