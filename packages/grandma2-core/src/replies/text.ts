// Until it is cut into cells, console text is held as one character a byte: columns are padded by bytes.

// biome-ignore lint/suspicious/noControlCharactersInRegex: colours start with ESC
const COLOUR = /\x1b\[[\d;]{0,16}[A-Za-z]/g;
const NOT_ASCII = /[\x80-\xff]/;

export const withoutColours = (raw: string): string => (raw.includes("\x1b") ? raw.replace(COLOUR, "") : raw);

export const decode = (raw: string): string => (NOT_ASCII.test(raw) ? Buffer.from(raw, "latin1").toString() : raw);

export const MASK = "***";

const LOGIN = /\b(log(?:in?)?\s+(?:"[^"]*"\s*|[^\s"]+\s+))\S.*/i;
const PASSWORD_OPTION = /(\/\s?pass\w{0,4}\s*=\s*)(?:"[^"]*"?|\S+)/gi;

/** Masks what follows the user in a `Login`, and the value of a `/password` option. */
export const maskPasswords = (text: string): string =>
  text.replace(LOGIN, `$1"${MASK}"`).replace(PASSWORD_OPTION, `$1"${MASK}"`);

/** A line as a person may be shown it. */
export const readable = (raw: string): string => maskPasswords(decode(withoutColours(raw)).trimEnd());
