import { type Keyword, keywordsFor } from "./keywords.js";

interface Span {
  /** As typed. */
  source: string;
  start: number;
}

export interface KeywordToken extends Span {
  type: "keyword";
  keyword: Keyword;
  /** All that the word could be, `keyword` first. */
  candidates: readonly Keyword[];
}

/** A number, a quoted text or a wildcard name, or several joined by dots. Text keeps its quotes in `parts`. */
export interface ValueToken extends Span {
  type: "value";
  parts: readonly string[];
}

export interface OptionToken extends Span {
  type: "option";
  /** In lower case. Empty for the `/` of `ChangeDest /`. */
  name: string;
  /** As typed, quotes included. */
  value?: string;
}

export interface OtherToken extends Span {
  type: "variable" | "unknown" | "equals" | "parent" | "separator";
}

export type Token = KeywordToken | ValueToken | OptionToken | OtherToken;

// The closing quote may be left off at the end of a line, and `$"x"` is a variable's value as quoted text.
const TEXT = String.raw`\$?"[^"]*"?`;
const PART = String.raw`${TEXT}|\d+%?|[A-Za-z_]*\*[\w*]*`;
const VALUE = new RegExp(String.raw`\.?(?:${PART})(?: *\. *(?:${PART}))*`, "y");
const PARTS = new RegExp(PART, "g");
const OPTION = new RegExp(String.raw`/ *([\w?.]*)(?: *= *(${TEXT}|[^ ;/"]*))?`, "y");
// Read as a time only where nothing follows, since `s` alone is Store.
const CLOSING_TIME = /(?<=(?:fade|delay) +)(?:\d+(?:\.\d+)?[hms])+(?= *(?:;|$))/iy;
const VARIABLE = /\$\w*/y;
const WORD_WITH_DIGIT = /[a-z]+\d[a-z]?(?![a-z\d])/iy;
const WORD = /[a-z_]+|<+|>+|[+-]/iy;
const PUNCTUATION: Readonly<Record<string, OtherToken["type"]>> = { ";": "separator", "=": "equals" };

function matchAt(pattern: RegExp, line: string, start: number): RegExpExecArray | null {
  pattern.lastIndex = start;
  return pattern.exec(line);
}

function wordToken(source: string, start: number): Token {
  const candidates = keywordsFor(source);
  const [keyword] = candidates;
  return keyword ? { type: "keyword", keyword, candidates, source, start } : { type: "unknown", source, start };
}

function tokenAt(line: string, start: number): Token {
  if (line.startsWith("..", start)) return { type: "parent", source: "..", start };

  const time = matchAt(CLOSING_TIME, line, start)?.[0];
  if (time) return { type: "value", parts: [time], source: time, start };

  const value = matchAt(VALUE, line, start)?.[0];
  if (value) {
    const parts = value.match(PARTS) ?? [];
    return { type: "value", parts: value.startsWith(".") ? ["0", ...parts] : parts, source: value, start };
  }

  const option = matchAt(OPTION, line, start);
  if (option) {
    const [source, name = "", optionValue] = option;
    return { type: "option", name: name.toLowerCase(), value: optionValue, source, start };
  }

  const variable = matchAt(VARIABLE, line, start)?.[0];
  if (variable) return { type: "variable", source: variable, start };

  // `Rate1` and `Move3D` are keywords, but `Group1` is a keyword and a number.
  const withDigit = matchAt(WORD_WITH_DIGIT, line, start)?.[0];
  if (withDigit && keywordsFor(withDigit).length > 0) return wordToken(withDigit, start);

  const word = matchAt(WORD, line, start)?.[0];
  if (word) return wordToken(word, start);

  const source = line.charAt(start);
  return { type: PUNCTUATION[source] ?? "unknown", source, start };
}

/** The tokens of each `;`-separated command on a line. */
export function tokenize(line: string): Token[][] {
  const statements: Token[][] = [[]];
  let position = 0;
  while (position < line.length) {
    if (line[position] === " ") {
      position += 1;
      continue;
    }
    const token = tokenAt(line, position);
    position += token.source.length;
    if (token.type === "separator") statements.push([]);
    else statements.at(-1)?.push(token);
  }
  return statements.filter((tokens) => tokens.length > 0);
}

export const isText = (part: string): boolean => part.startsWith('"') || part.startsWith('$"');

export const unquote = (part: string): string => part.replace(/^"|"$/g, "");

export const isKeyword = (token: Token | undefined, ...wanted: string[]): boolean =>
  token?.type === "keyword" && wanted.includes(token.keyword.name);

/** Whether an option's name is a way of writing `full`: options can be shortened to any prefix. */
export const abbreviates = (option: OptionToken, full: string): boolean =>
  option.name !== "" && full.startsWith(option.name);
