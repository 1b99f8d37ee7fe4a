import type { Span } from "../syntax/tree.js";
import type { Facts } from "./facts.js";
import type { Edit, RuleInfo, Severity } from "./types.js";

export type Report = (at: Span, message: string, more?: { severity?: Severity; fix?: Edit[] | undefined }) => void;

export interface Rule extends Omit<RuleInfo, "fixable" | "enabledByDefault"> {
  fixable?: true;
  optIn?: true;
  /** Other rules are silent on a line that did not parse, since they would only describe the wreckage. */
  reportsOnBrokenLines?: true;
  check(facts: Facts, report: Report): void;
}

const MAX_QUOTED = 60;

/** Quotes a piece of the script in a message. */
export function cite(text: string): string {
  return `\`${text.length > MAX_QUOTED ? `${text.slice(0, MAX_QUOTED)}...` : text}\``;
}

export function didYouMean(names: readonly string[]): string {
  return names.length > 0 ? ` Did you mean ${names.map(cite).join(" or ")}?` : "";
}

export function replace({ start, end }: Pick<Span, "start" | "end">, text: string): Edit[] {
  return [{ start, end, text }];
}

export function wrap({ start, end }: Span, before: string, after: string): Edit[] {
  return [
    { start, end: start, text: before },
    { start: end, end, text: after },
  ];
}
