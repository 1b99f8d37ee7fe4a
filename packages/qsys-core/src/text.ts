const SHOWN_CHARS = 200;
const SHOWN_NAMES = 8;

/** Keeps one long text from crowding out a whole page. */
export function shorten<Value>(value: Value): Value | string {
  if (typeof value !== "string" || value.length <= SHOWN_CHARS) return value;
  return `${value.slice(0, SHOWN_CHARS)}… (${value.length} characters)`;
}

export function listSome(names: readonly string[]): string {
  const more = names.length > SHOWN_NAMES ? ` and ${names.length - SHOWN_NAMES} more` : "";
  return names.slice(0, SHOWN_NAMES).map(shorten).join(", ") + more;
}

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** The words of a name: `MainPA_2.gain` is main, pa, 2, gain. */
export function wordsOf(name: string): string[] {
  const spaced = name.replace(/(\p{Ll})(?=\p{Lu})|(\p{Lu})(?=\p{Lu}\p{Ll}{2})/gu, "$& ");
  const plain = spaced.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  return (plain.match(/\p{L}+|\d+/gu) ?? []).map((word) => word.replace(/^0+(?=\d)/, ""));
}
