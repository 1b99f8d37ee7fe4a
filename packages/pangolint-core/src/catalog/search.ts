import MiniSearch from "minisearch";
import { stemmer } from "stemmer";
import { listCommands } from "./commands.js";
import { listProperties } from "./properties.js";
import { lazy } from "./table.js";
import type { CommandInfo, PropertyInfo, SafetyTier } from "./types.js";
import { CATEGORY_MEANINGS, PROPERTY_MEANINGS, STOP_WORDS, SYNONYMS } from "./vocabulary.js";

export interface CommandSearchOptions {
  safetyTier?: SafetyTier;
  /** 10 unless given. */
  limit?: number;
}

export interface PropertySearchOptions {
  root?: string;
  /** `fx` is the tree under the `FX` root, and `object` is all the rest. */
  kind?: "object" | "fx";
  /** 10 unless given. */
  limit?: number;
}

const DEFAULT_LIMIT = 10;
const MAX_QUERY_LENGTH = 200;
const SYNONYM_WEIGHT = 0.7;

/** Many roots repeat the same properties. These are the ones that scripts mostly use. */
const MAIN_ROOTS = new Set(["Master", "Zone", "Status", "Projector"]);
const COPIED_ROOTS = /^(ProTrack\d|MasterLC|\w+FocusedCue|QShift|FB\d_|MIDI[2-4]|Skeleton2|Universe\.N\.N\.Zone)/;

interface Document {
  name: string;
  /** The name in one piece, for a query that spells it out. */
  whole: string;
  text: string;
  weight: number;
}

/** One word to a reader, although BEYOND has a capital inside it. */
const COMPOUNDS = /PlayList|ProTrack|BlackOut|BeamBrush|QuickFX|HotKey|(Un|Re)[A-Z][a-z]+/g;

/** Splits at punctuation and inside CamelCase, and leaves out indices. */
function wordsIn(text: string): string[] {
  const words =
    text
      .replace(COMPOUNDS, (word) => word[0] + word.slice(1).toLowerCase())
      .match(/[A-Z]+(?![a-z])\d*|[A-Z]?[a-z]+\d*/g) ?? [];
  return words.map((word) => word.toLowerCase()).filter((word) => word !== "n" && !STOP_WORDS.has(word));
}

const joined = (text: string): string => text.toLowerCase().replace(/\bn\b|\.\d+|[^a-z\d]/g, "");

class Index<Entry> {
  private readonly documents: Document[];
  private readonly engine = new MiniSearch<Document & { id: number }>({
    fields: ["name", "whole", "text"],
    tokenize: (text, field) => (field === "whole" ? [text] : wordsIn(text).map(stemmer)),
    searchOptions: { tokenize: (term) => [term], boost: { name: 2, whole: 3 } },
  });

  constructor(
    private readonly entries: readonly Entry[],
    describe: (entry: Entry) => Document,
  ) {
    this.documents = entries.map(describe);
    this.engine.addAll(this.documents.map((document, id) => ({ ...document, id })));
  }

  search(fullQuery: string, accepts: (entry: Entry) => boolean, limit = DEFAULT_LIMIT): (Entry & { score: number })[] {
    const query = fullQuery.slice(0, MAX_QUERY_LENGTH);
    const totals = new Map<number, { score: number; words: number }>();
    const wanted = [...new Set(wordsIn(query))].map((word) => this.scoresFor(word));
    for (const scores of [...wanted, this.match(joined(query), ["whole"])]) {
      for (const [id, score] of scores) {
        const total = totals.get(id) ?? { score: 0, words: 0 };
        totals.set(id, { score: total.score + score, words: total.words + 1 });
      }
    }
    const whole = joined(query);
    const ranked = [...totals].map(([id, { score, words }]) => {
      const document = this.documents[id];
      const weight = (document?.weight ?? 1) * (document?.whole === whole ? 100 : 1);
      return { entry: this.entries[id] as Entry, score: score * words * weight };
    });
    return ranked
      .filter(({ entry }) => accepts(entry))
      .sort((a, b) => b.score - a.score)
      .slice(0, Math.max(0, limit))
      .map(({ entry, score }) => ({ ...entry, score: Math.round(score * 100) / 100 }));
  }

  /** A word counts once for an entry, through itself or through its best synonym. */
  private scoresFor(word: string): Map<number, number> {
    const scores = this.match(stemmer(word), ["name", "text"]);
    const synonyms = SYNONYMS.get(word) ?? SYNONYMS.get(word.replace(/s$/, "")) ?? "";
    for (const synonym of wordsIn(synonyms)) {
      for (const [id, score] of this.match(stemmer(synonym), ["name", "text"])) {
        scores.set(id, Math.max(scores.get(id) ?? 0, score * SYNONYM_WEIGHT));
      }
    }
    return scores;
  }

  /** Only a term that is found nowhere is taken for a typo. */
  private match(term: string, fields: string[]): Map<number, number> {
    let hits = this.engine.search(term, { fields });
    if (hits.length === 0 && term.length > 3 && !SYNONYMS.has(term)) {
      hits = this.engine.search(term, { fields, prefix: true, fuzzy: term.length > 4 ? 2 : 1 });
    }
    return new Map(hits.map(({ id, score }) => [id, score]));
  }
}

const commandIndex = lazy(
  () =>
    new Index(listCommands(), ({ name, aliases, description, category, flags }) => ({
      name,
      whole: joined(name),
      text: [description, CATEGORY_MEANINGS[category] ?? category, ...aliases].join(" "),
      weight: flags.includes("deprecated") || flags.includes("no-effect") || flags.includes("prototype") ? 0.5 : 1,
    })),
);

const propertyIndex = lazy(
  () =>
    new Index(listProperties(), ({ path, root }) => ({
      name: path,
      whole: joined(path),
      text: PROPERTY_MEANINGS.flatMap(([pattern, meaning]) => (pattern.test(path) ? [meaning] : [])).join(" "),
      weight: MAIN_ROOTS.has(root) ? 1.3 : COPIED_ROOTS.test(path) ? 0.6 : 1,
    })),
);

/** Finds commands by what they do or by a misspelt name, best first. */
export function searchCommands(query: string, options: CommandSearchOptions = {}): (CommandInfo & { score: number })[] {
  const { safetyTier, limit } = options;
  return commandIndex().search(query, (command) => !safetyTier || command.safetyTier === safetyTier, limit);
}

/** Finds properties by what they do or by a misspelt path, best first. */
export function searchProperties(
  query: string,
  options: PropertySearchOptions = {},
): (PropertyInfo & { score: number })[] {
  const { root, kind, limit } = options;
  const rootName = root === undefined ? undefined : (listProperties(root)[0]?.root ?? "");
  const accepts = (property: PropertyInfo): boolean =>
    (rootName === undefined || property.root === rootName) && (!kind || (property.root === "FX") === (kind === "fx"));
  return propertyIndex().search(query, accepts, limit);
}
