import { stemmer } from "stemmer";

const STOP_WORDS = new Set(
  `a an and are as be by can could do does for from how i in into is it its me my of or our please s should so some that the
  their them then there these this to us was we what when where which who why will with would you your`.split(/\s+/),
);

export const splitWords = (text: string): string[] => text.match(/[\p{L}\p{N}]+(?:\.\p{N}+)*/gu) ?? [];

/** One form for a word's cases, accents, endings and British spelling. Undefined for a word that carries nothing. */
export function stem(word: string): string | undefined {
  const plain = word.toLowerCase().normalize("NFD").replace(/\p{M}/gu, "");
  if (STOP_WORDS.has(plain)) return undefined;
  // The stemmer's patterns are not linear, and nothing this long is a word.
  if (plain.length > 40) return plain;
  return stemmer(plain.replace(/^(colo|behavio|favo)ur/, "$1r").replace(/^centre/, "center"));
}

export const stems = (text: string): string[] => splitWords(text).flatMap((word) => stem(word) ?? []);
