import { EFFECTS, type Effect } from "@cuewire/safety-core";
import table from "./keywords.json" with { type: "json" };

/** One keyword of grandMA2 3.9. Names, short forms and syntax follow the manual; kinds and effects are model-labelled. */
export interface Keyword {
  name: string;
  shortForms: readonly string[];
  kind: "function" | "object" | "helping" | "function+helping";
  /** The least that it does. Its objects and options can raise this. */
  effect: Effect;
  syntax: readonly string[];
  /** Its page under https://help.malighting.com/grandMA2/en/help/. */
  manualPage: string;
  note?: string;
}

export const KEYWORDS = table as readonly Keyword[];

const documentedForms = (keyword: Keyword): string[] =>
  [keyword.name, ...keyword.shortForms].map((form) => form.toLowerCase());

const shortestPrefix = ({ name, shortForms }: Keyword): string | undefined =>
  shortForms.find((form) => name.toLowerCase().startsWith(form.toLowerCase()));

function abbreviations(keyword: Keyword): string[] {
  const name = keyword.name.toLowerCase();
  // Where the manual gives no shortest prefix, any prefix might be this keyword.
  const shortest = shortestPrefix(keyword)?.length ?? 1;
  return Array.from({ length: name.length - shortest }, (_, extra) => name.slice(0, shortest + extra));
}

function indexBy(spellings: (keyword: Keyword) => string[]): Map<string, Keyword[]> {
  // Among equals, one that the manual lets be shortened comes first: `Ch` is Channel before it is Chat.
  const doubt = (keyword: Keyword): number => Number(shortestPrefix(keyword) === undefined);
  const riskiestFirst = KEYWORDS.toSorted(
    (a, b) =>
      EFFECTS.indexOf(b.effect) - EFFECTS.indexOf(a.effect) || doubt(a) - doubt(b) || a.name.length - b.name.length,
  );
  const index = new Map<string, Keyword[]>();
  for (const keyword of riskiestFirst) {
    for (const spelling of new Set(spellings(keyword))) index.set(spelling, [...(index.get(spelling) ?? []), keyword]);
  }
  return index;
}

const documented = indexBy(documentedForms);
const abbreviated = indexBy(abbreviations);

/** Every keyword that a word could be, riskiest first. The console's own rule for abbreviations is undocumented. */
export function keywordsFor(word: string): readonly Keyword[] {
  const spelling = word.toLowerCase();
  return documented.get(spelling) ?? abbreviated.get(spelling) ?? [];
}

/** A set of keyword names, written as one space-separated string. */
export const names = (list: string): ReadonlySet<string> => new Set(list.trim().split(/\s+/));
