import MiniSearch from "minisearch";
import { splitWords, stem } from "../words.js";

const MAX_QUERY_CHARS = 2_000;

export interface Searchable {
  title: string;
  text: string;
}

/** Ranks texts by the words that they share with a query. */
export class KeywordIndex {
  readonly #index = new MiniSearch<Searchable & { id: number }>({
    fields: ["title", "text"],
    tokenize: splitWords,
    processTerm: (word) => stem(word) ?? null,
  });

  constructor(items: readonly Searchable[]) {
    this.#index.addAll(items.map(({ title, text }, id) => ({ id, title, text })));
  }

  /** Positions in the list that the index was made from, best first. */
  search(query: string): number[] {
    // Only long words forgive a slip: "12" must not find 13, nor "fade" find "made".
    const isLongWord = (term: string): boolean => /^\p{L}{6,20}$/u.test(term);
    const found = this.#index.search(query.slice(0, MAX_QUERY_CHARS), {
      boost: { title: 2 },
      prefix: isLongWord,
      fuzzy: (term) => isLongWord(term) && 1,
    });
    return found.map((result) => result.id as number);
  }
}
