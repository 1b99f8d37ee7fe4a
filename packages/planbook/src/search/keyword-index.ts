import MiniSearch from "minisearch";
import { splitWords, stem, stems } from "../words.js";

const MAX_QUERY_CHARS = 2_000;
/** Common in any question, yet some are a console's keywords, so they cannot be left out. */
const WEAK = new Set(
  stems(`about after all also any at before but did down each every get has have if just keep like make mean need new no not now off on
  once one only out put see set show take than through too turn two up use want way while without`),
);
const WEAK_WEIGHT = 0.3;
const SYNONYM_WEIGHT = 0.8;

export interface Searchable {
  title: string;
  text: string;
  /** Other words for its subject. */
  terms?: string | undefined;
}

/** For a word that documents use, the words that people say instead, with spaces between. */
export type Synonyms = Readonly<Record<string, string>>;

/** Only long words forgive a slip: "12" must not find 13, nor "fade" find "made". */
const isLongWord = (term: string): boolean => /^\p{L}{6,20}$/u.test(term);

/** The title comes twice, the second time with "DeleteShow" as two words. */
const wordsOf = ({ title, terms = "", text }: Searchable): string =>
  [title, title.replace(/(?<=[a-z])(?=[A-Z])/g, " "), terms, text].join(" ");

/** Ranks texts by the words that they share with a query. */
export class KeywordIndex {
  readonly #index = new MiniSearch<{ id: number; words: string }>({
    // One field: with several, a common word that is rare in titles would count as rare.
    fields: ["words"],
    tokenize: splitWords,
    processTerm: (word) => stem(word) ?? null,
  });
  readonly #meant = new Map<string, string[]>();

  constructor(items: readonly Searchable[], synonyms: Synonyms = {}) {
    this.#index.addAll(items.map((item, id) => ({ id, words: wordsOf(item) })));
    for (const [word, others] of Object.entries(synonyms)) {
      for (const other of stems(others)) this.#meant.set(other, stems(word));
    }
  }

  /** Positions in the list that the index was made from, best first. */
  search(query: string): number[] {
    const totals = new Map<number, { score: number; words: number }>();
    for (const term of new Set(stems(query.slice(0, MAX_QUERY_CHARS)))) {
      const weight = WEAK.has(term) || /^\d/.test(term) ? WEAK_WEIGHT : 1;
      for (const [position, score] of this.#scores(term)) {
        const total = totals.get(position) ?? { score: 0, words: 0 };
        totals.set(position, { score: total.score + score * weight, words: total.words + weight });
      }
    }
    return [...totals]
      .map(([position, { score, words }]) => ({ position, rank: score * Math.sqrt(words) }))
      .sort((first, second) => second.rank - first.rank)
      .map(({ position }) => position);
  }

  /** A word and its synonym count once, as the better of the two. */
  #scores(term: string): Map<number, number> {
    const scores = new Map<number, number>();
    for (const form of [term, ...(this.#meant.get(term) ?? [])]) {
      const found = this.#index.search(form, {
        processTerm: (stemmed) => stemmed,
        prefix: isLongWord,
        fuzzy: isLongWord(form) && 1,
      });
      const weight = form === term ? 1 : SYNONYM_WEIGHT;
      for (const { id, score } of found) scores.set(id, Math.max(score * weight, scores.get(id) ?? 0));
    }
    return scores;
  }
}
