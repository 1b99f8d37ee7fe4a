import { Parser } from "htmlparser2";

const MAX_CHUNK_CHARS = 1_500;
const MAX_HEADING_CHARS = 120;

export type Format = "html" | "markdown" | "text";

export interface Chunk {
  /** The headings above it, joined with " > ". */
  heading: string;
  text: string;
}

export interface ParsedPage {
  title: string | undefined;
  chunks: Chunk[];
  links: string[];
}

/** Collects text under the headings that it follows. */
class Outline {
  readonly #chunks: Chunk[] = [];
  #headings: { level: number; text: string }[] = [];
  #text = "";
  firstHeading: string | undefined;

  add(text: string): void {
    this.#text += text;
  }

  heading(level: number, words: string): void {
    const text = tidy(words).replaceAll("\n", " ").slice(0, MAX_HEADING_CHARS);
    if (text === "") return;
    this.finish();
    this.firstHeading ??= text;
    this.#headings = [...this.#headings.filter((above) => above.level < level), { level, text }];
  }

  finish(): Chunk[] {
    const heading = this.#headings.map((each) => each.text).join(" > ");
    for (const text of split(tidy(this.#text))) this.#chunks.push({ heading, text });
    this.#text = "";
    return this.#chunks;
  }
}

/** Single spaces and no empty lines. Control characters go too, since hits are shown on terminals. */
const tidy = (text: string): string =>
  text
    .split(/[\r\n]/)
    .map((line) => line.replace(/[\s\p{Cc}]+/gu, " ").trim())
    .filter(Boolean)
    .join("\n");

/** Cuts at a line end where there is one, else at a space. */
function* split(text: string): Generator<string> {
  for (let start = 0; start < text.length; ) {
    let piece = text.slice(start, start + MAX_CHUNK_CHARS);
    if (start + piece.length < text.length) {
      const cut = [piece.lastIndexOf("\n"), piece.lastIndexOf(" ")].find((at) => at > MAX_CHUNK_CHARS / 3);
      piece = piece.slice(0, cut);
    }
    start += piece.length;
    yield piece.trim();
  }
}

export function parsePage(content: string, format: Format): ParsedPage {
  if (format === "html") return parseHtml(content);
  const outline = new Outline();
  if (format === "markdown") readMarkdown(content, outline);
  else outline.add(content);
  return { title: outline.firstHeading, chunks: outline.finish(), links: [] };
}

function readMarkdown(content: string, outline: Outline): void {
  const lines = content.split(/\r\n|\r|\n/);
  const frontMatterEnd = lines[0] === "---" && /^[\w-]+:/.test(lines[1] ?? "") ? lines.indexOf("---", 1) : -1;
  let inCode = false;
  for (let index = frontMatterEnd + 1; index < lines.length; index += 1) {
    const line = lines[index] ?? "";
    const hashes = /^ {0,3}(#{1,6})\s/.exec(line);
    const underline = line.trim() === "" ? undefined : /^(={3,}|-{3,})$/.exec(lines[index + 1]?.trim() ?? "")?.[1];
    if (/^ {0,3}(```|~~~)/.test(line)) inCode = !inCode;
    else if (!inCode && hashes?.[1]) outline.heading(hashes[1].length, line.slice(hashes[0].length));
    else if (!inCode && underline) {
      outline.heading(underline.startsWith("=") ? 1 : 2, line);
      index += 1;
    } else outline.add(`${line}\n`);
  }
}

/** Their links are followed, but their words are not the page's. */
const UNREAD = new Set(["script", "style", "nav", "footer", "noscript", "template", "svg", "select"]);
const BLOCKS = new Set("p div li tr br pre section article blockquote dt dd table ul ol hr".split(" "));
const MAX_DEPTH = 200;

function parseHtml(content: string): ParsedPage {
  const outline = new Outline();
  const links = new Set<string>();
  let title: string | undefined;
  /** The text so far of the heading or title that is open. */
  let captured: string | undefined;
  let unread = 0;
  let preformatted = 0;
  let depth = 0;
  const isCaptured = (name: string): boolean => unread === 0 && /^(h[1-6]|title)$/.test(name);

  const parser = new Parser({
    onopentag(name, { href, src }) {
      depth += 1;
      if (depth > MAX_DEPTH) throw new RangeError(`its elements are nested more than ${MAX_DEPTH} deep`);
      const link = name === "a" ? href : name.endsWith("frame") && src;
      if (link) links.add(link);
      if (UNREAD.has(name)) unread += 1;
      if (name === "pre") preformatted += 1;
      if (isCaptured(name)) captured = "";
      if (BLOCKS.has(name)) outline.add("\n");
      if (name === "td" || name === "th") outline.add(" ");
    },
    ontext(text) {
      if (unread > 0) return;
      if (captured !== undefined) captured += text;
      else outline.add(preformatted > 0 ? text : text.replace(/\s+/g, " "));
    },
    onclosetag(name) {
      depth -= 1;
      if (UNREAD.has(name)) unread -= 1;
      if (name === "pre") preformatted -= 1;
      if (BLOCKS.has(name)) outline.add("\n");
      if (captured === undefined || !isCaptured(name)) return;
      if (name === "title") title ??= tidy(captured).slice(0, MAX_HEADING_CHARS) || undefined;
      else outline.heading(Number(name[1]), captured);
      captured = undefined;
    },
  });
  parser.end(content);
  return { title: title ?? outline.firstHeading, chunks: outline.finish(), links: [...links] };
}
