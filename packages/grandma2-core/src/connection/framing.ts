import type { Framing, Piece } from "@cuewire/telnet";
import { isEcho } from "../replies/parse.js";
import { parseChoice } from "../replies/popup.js";
import { withoutColours } from "../replies/text.js";

/** Erase-to-end-of-line follows every prompt, and nothing else. */
export const PROMPT_END = ">\x1b[K";

/** No capture shows the prompts of the banner or after a pop-up, so one without the erase is accepted too. */
export const BARE_PROMPT = /^ \[\w+\]>$/;

export const SWALLOWED = "Invalid Key";

const REPLY_START = /^(?:Error ?[:#]|WARNING, NO OBJECTS|Invalid Key|Logged in as User|no login)/i;
const STORED_COMMAND = /^(?:Seq \S+ Cue \S+ Part \d+|Macro \S+ Line \d+|Macro) : /;
const COLOURED_ECHO = "Executing : \x1b[";

const commandIn = (line: string): string => line.slice(line.indexOf(":") + 1).trim();

export const isRootPrompt = (prompt: string): boolean => /^ ?\[[^\]]*\]>?$/.test(withoutColours(prompt));

/** Follows one reply from its echo to the prompt, or to the last choice of a pop-up. */
export class ReplyFrame {
  /** One character a byte. */
  lines: string[] = [];
  /** Unset when the reply ended in a pop-up. */
  prompt: string | undefined;
  #started: boolean;
  #echo = "";
  /** A cue or macro has printed a command inside this reply. */
  #overheard = false;
  #inForeignError = false;

  /** The answer to a pop-up gets no echo, so its reply starts at once. */
  constructor(echoed = true) {
    this.#started = !echoed;
  }

  readonly frame = (piece: Piece): Framing => {
    const text = piece.bytes.toString("latin1");
    if (piece.kind === "prompt") {
      if (!this.#started) return "unsolicited";
      this.prompt = text;
      return "done";
    }
    // Text that came unasked may have lacked a line end.
    const raw = text.slice(Math.max(0, text.indexOf(COLOURED_ECHO)));
    const line = withoutColours(raw);
    this.#started ||= isEcho(line) || REPLY_START.test(line);
    if (!this.#started || this.#isForeign(line)) return "unsolicited";
    this.lines.push(raw);
    const choice = parseChoice(line);
    if (!choice) return "more";
    return choice.label.toLowerCase() === "cancel" ? "done" : "quiet";
  };

  /** A Go whose cue's own command fails has still run. An error line names its command just as the echo did. */
  #isForeign(line: string): boolean {
    if (isEcho(line)) this.#echo = commandIn(line);
    if (STORED_COMMAND.test(line)) {
      this.#overheard = true;
      return true;
    }
    if (line.startsWith("Error :"))
      this.#inForeignError = this.#overheard && !!this.#echo && commandIn(line) !== this.#echo;
    else if (!line.startsWith("Error #")) this.#inForeignError = false;
    return this.#inForeignError;
  }

  /** Takes out what came before the last echo: the prompt follows our own command, so those were someone else's. */
  takeForeignLines(): string[] {
    return this.lines.splice(0, Math.max(0, this.lines.findLastIndex(isEcho)));
  }
}

/**
 * Follows the reply to a `;` chain. How many prompts one prints is unknown, so it is followed by a harmless read that
 * carries a word of its own, and everything before the echo of that word belongs to the chain.
 */
export class ChainFrame {
  readonly lines: string[] = [];
  /** The marker's own reply has begun. */
  marked = false;
  #part: ReplyFrame;

  constructor(
    readonly word: string,
    echoed = true,
  ) {
    this.#part = new ReplyFrame(echoed);
  }

  readonly frame = (piece: Piece): Framing => {
    const framing = this.#part.frame(piece);
    if (framing === "unsolicited") return framing;
    const text = piece.bytes.toString("latin1");
    this.marked ||= text.includes(this.word) || text.includes(SWALLOWED);
    if (piece.kind === "prompt") this.#part = new ReplyFrame();
    else if (!this.marked) this.lines.push(text);
    return framing;
  };
}
