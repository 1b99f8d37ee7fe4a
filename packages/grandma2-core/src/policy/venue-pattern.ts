import { EVERY, hasDashedRange } from "../language/id-list.js";
import { parseStatement } from "../language/statement.js";
import type { Target } from "../language/target.js";
import { wholeObjects } from "../language/targets.js";
import { isKeyword, type Token, tokenize } from "../language/tokenize.js";

/** An entry of the venue file: objects (`Sequence 1 Thru 10`), a function (`Blackout`), or both (`Go Executor 1.1`). */
export interface VenuePattern {
  verb: string | undefined;
  /** `On` or `Off` after the function, as in `Blackout On`. */
  switched: string | undefined;
  objects: readonly Target[];
}

const EXAMPLE =
  'Write it as on the command line, such as Sequence 1 Thru 10, Executor 1.1, Group "Front*" or Blackout.';

function strayToken(token: Token): boolean {
  if (token.type === "value") return token.source.includes("$");
  return token.type !== "keyword" || (token.keyword.kind === "helping" && !isKeyword(token, "Thru", "+", "-"));
}

/** The pattern, or a sentence that says what is wrong with it. */
export function parsePattern(text: string): VenuePattern | string {
  const [tokens, ...more] = tokenize(text);
  if (!tokens || more.length > 0) return `Give one rule an entry. ${EXAMPLE}`;
  const stray = tokens.find(strayToken);
  if (stray) return `"${stray.source}" is not a keyword, an id or a quoted name. ${EXAMPLE}`;
  const ambiguous = tokens.find(
    (token) => token.type === "keyword" && token.candidates.length > 1 && !/^(exec|sequ)/i.test(token.source),
  );
  if (ambiguous) return `"${ambiguous.source}" could be more than one keyword. Write it in full.`;

  const statement = parseStatement(tokens);
  const takesFromNoRange =
    tokens.some((token) => isKeyword(token, "-")) && !tokens.some((token) => isKeyword(token, "Thru"));
  if (takesFromNoRange || statement.objects.some(({ ids }) => hasDashedRange(ids))) {
    return "A minus leaves objects out. Write a range with Thru, such as Sequence 1 Thru 10.";
  }

  const [verb, second, ...others] = statement.functions.map((keyword) => keyword.name);
  if (others.length > 0 || (second !== undefined && second !== "On" && second !== "Off")) {
    return `A rule names one function at most, and no values. ${EXAMPLE}`;
  }
  const listed = statement.objects.filter((list) => list.kind !== undefined).flatMap((list) => list.ids);
  if (tokens.some((token) => token.type === "value" && !listed.includes(token))) {
    return `Say what kind of object each id is, and join ids with + or Thru. ${EXAMPLE}`;
  }
  const untypedPreset = statement.objects.some(
    ({ kind, ids: [first] }) => kind === "Preset" && first?.type === "value" && /^\d+$/.test(first.source),
  );
  if (untypedPreset) return "Give a preset's type too: Preset 4.1 for one, or Preset 4.* for all of a type.";

  const objects = wholeObjects(statement);
  if (verb === undefined && objects.length === 0) return `It names nothing. ${EXAMPLE}`;
  // What a rule leaves out, it covers wholly: `Executor 1` is that executor on every page.
  const widened = objects.map((object) => ({ ...object, outer: object.outer ?? EVERY, inner: object.inner ?? EVERY }));
  return { verb, switched: second, objects: widened };
}
