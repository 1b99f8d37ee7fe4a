import { MAX_NESTING } from "../limits.js";
import type { Span, SyntaxProblem, Token } from "./tree.js";

/** An array that has grown keeps room for sixteen more, which would be a third of a long script's tree. */
export const trimmed = <Item>(items: Item[]): Item[] => (items.length === 0 ? items : items.slice());

/** A position in one line's tokens, and the problems met on the way. */
export class Cursor {
  readonly problems: SyntaxProblem[] = [];
  position = 0;
  private depth = 0;

  constructor(
    readonly tokens: readonly Token[],
    readonly line: number,
  ) {}

  peek(ahead = 0): Token | undefined {
    return this.tokens[this.position + ahead];
  }

  key(ahead = 0): string | undefined {
    return this.peek(ahead)?.key;
  }

  accept(key: string): boolean {
    if (this.key() !== key) return false;
    this.position++;
    return true;
  }

  /** Where the last token that was read ends. */
  get end(): number {
    return this.tokens[this.position - 1]?.end ?? 0;
  }

  /** The next token, or the last one when the line is used up. */
  get here(): Span {
    return this.peek() ?? this.tokens.at(-1) ?? { line: this.line, start: 0, end: 0 };
  }

  atStatementEnd(ahead = 0): boolean {
    const key = this.key(ahead);
    return key === undefined || key === ";" || key === "}";
  }

  report(kind: SyntaxProblem["kind"], { line, start, end }: Span = this.here): void {
    if (this.problems.at(-1)?.kind !== "too-large") this.problems.push({ kind, line, start, end });
  }

  /** Goes one level deeper. Past the limit it gives up on the line and returns false. */
  descend(): boolean {
    if (this.depth <= MAX_NESTING) {
      this.depth++;
      return true;
    }
    this.report("too-large");
    this.position = this.tokens.length;
    return false;
  }

  ascend(): void {
    this.depth--;
  }
}
