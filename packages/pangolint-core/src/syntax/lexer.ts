import type { Token } from "./tree.js";

// Users name zones and panels in their own alphabet, and those names are roots of paths.
const LETTER = "A-Za-z_\\u00C0-\\u1FFF\\u3040-\\uD7FF";

const SPACE = /[ \t]*/y;
const PATTERNS: readonly { kind: Token["kind"]; pattern: RegExp }[] = [
  // A controller's root may hold a hyphen, as in FB4-12345.SizeX.
  { kind: "word", pattern: new RegExp(`(?:[Ff][Bb][34]-\\d+\\.|[${LETTER}])[.0-9${LETTER}]*`, "y") },
  { kind: "number", pattern: /0[xX][0-9a-fA-F]+|(?:\d+\.?\d*|\.\d+)(?:[eE][+-]?\d+)?/y },
  { kind: "member", pattern: new RegExp(`\\.[.0-9${LETTER}]+`, "y") },
  { kind: "comment", pattern: /\/\/.*/sy },
  { kind: "string", pattern: /'[^'"]*'/y },
  { kind: "symbol", pattern: /<>|<<|>>|&&|\|\||\/\*|\*\/|[<>=!+\-*/:]=|./suy },
];

/** Splits one line into tokens. Every character but a space or a tab ends up in one. */
export function tokenize(text: string, line: number): Token[] {
  const tokens: Token[] = [];
  for (let start = skipSpace(text, 0); start < text.length; ) {
    const token = readToken(text, line, start);
    tokens.push(token);
    start = skipSpace(text, token.end);
  }
  return tokens;
}

function skipSpace(text: string, from: number): number {
  SPACE.lastIndex = from;
  SPACE.test(text);
  return SPACE.lastIndex;
}

function readToken(source: string, line: number, start: number): Token {
  let kind: Token["kind"] = "string";
  let end = source.length;
  if (source[start] === '"') {
    end = closingQuote(source, start) + 1 || source.length;
  } else {
    for (const candidate of PATTERNS) {
      candidate.pattern.lastIndex = start;
      if (!candidate.pattern.test(source)) continue;
      kind = candidate.kind;
      end = candidate.pattern.lastIndex;
      break;
    }
  }
  const text = source.slice(start, end);
  return { kind, text, key: kind === "string" || kind === "comment" ? "" : text.toLowerCase(), line, start, end };
}

/** Where the string that opens at `start` closes, or -1. A doubled quote is text, and a backslash is not special. */
function closingQuote(text: string, start: number): number {
  let at = text.indexOf('"', start + 1);
  while (at !== -1 && text[at + 1] === '"') at = text.indexOf('"', at + 2);
  return at;
}

export function isUnclosedString(token: Token): boolean {
  return token.text.startsWith('"') && closingQuote(token.text, 0) === -1;
}

export function stringValue(token: Token): string {
  return token.text.slice(1, isUnclosedString(token) ? undefined : -1).replaceAll('""', '"');
}
