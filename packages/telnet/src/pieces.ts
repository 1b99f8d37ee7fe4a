import { LinkError } from "@cuewire/link";

/** A line without its line end, or a prompt: whatever came before the prompt's marker on that line. */
export interface Piece {
  kind: "line" | "prompt";
  bytes: Buffer;
}

const LF = 10;
const CR = 13;
const MAX_BARE_PROMPT_BYTES = 256;
/** A buffer takes far more memory than a few bytes, so the parts of a line that trickles in are joined as they come. */
const PARTS_JOINED = 500;

/** Cuts a byte stream into lines and prompts, in linear time however it is chunked. Use one for each connection. */
export class PieceSplitter {
  readonly #marker: Buffer;
  #parts: Buffer[] = [];
  #unjoined = 0;
  #held = 0;
  /** The last few bytes, which may turn out to be the start of a marker. */
  #tail: Buffer = Buffer.alloc(0);

  constructor(
    marker: string,
    private readonly maxBytes: number,
  ) {
    this.#marker = Buffer.from(marker);
  }

  *push(chunk: Buffer): Generator<Piece> {
    const bytes = this.#tail.length > 0 ? Buffer.concat([this.#tail, chunk]) : chunk;
    let start = 0;
    let lineEnd = bytes.indexOf(LF);
    let markerAt = bytes.indexOf(this.#marker);
    while (lineEnd >= 0 || markerAt >= 0) {
      if (markerAt >= 0 && (lineEnd < 0 || markerAt < lineEnd)) {
        yield { kind: "prompt", bytes: this.#finish(bytes.subarray(start, markerAt)) };
        start = markerAt + this.#marker.length;
        markerAt = bytes.indexOf(this.#marker, start);
      } else {
        yield { kind: "line", bytes: this.#finish(bytes.subarray(start, lineEnd)) };
        start = lineEnd + 1;
        lineEnd = bytes.indexOf(LF, start);
      }
    }
    const tailStart = Math.max(start, bytes.length - this.#marker.length + 1);
    if (tailStart > start) this.#hold(bytes.subarray(start, tailStart));
    this.#tail = bytes.subarray(tailStart);
  }

  /** Whether a short line has begun and not ended. */
  get midLine(): boolean {
    const length = this.#held + this.#tail.length;
    return length > 0 && length <= MAX_BARE_PROMPT_BYTES;
  }

  /** Takes the unfinished line for a prompt, if it looks like one. */
  takeBarePrompt(shape: RegExp): Piece | undefined {
    const unfinished = Buffer.concat([...this.#parts, this.#tail]).toString();
    if (!shape.test(unfinished.replace(/^\r+/, ""))) return undefined;
    const bytes = this.#finish(this.#tail);
    this.#tail = Buffer.alloc(0);
    return { kind: "prompt", bytes };
  }

  #hold(part: Buffer): void {
    this.#parts.push(part);
    if (++this.#unjoined === PARTS_JOINED) {
      this.#parts.push(Buffer.concat(this.#parts.splice(-PARTS_JOINED)));
      this.#unjoined = 0;
    }
    this.#held += part.length;
    if (this.#held > this.maxBytes) throw tooLarge(this.maxBytes);
  }

  /** Lines end in CR LF or LF CR, so a CR on either side belongs to a line end. */
  #finish(last: Buffer): Buffer {
    const whole = this.#parts.length > 0 ? Buffer.concat([...this.#parts, last]) : last;
    this.#parts = [];
    this.#unjoined = 0;
    this.#held = 0;
    let start = 0;
    let end = whole.length;
    while (whole[start] === CR) start++;
    while (end > start && whole[end - 1] === CR) end--;
    return whole.subarray(start, end);
  }
}

export const tooLarge = (limit: number, unit = "bytes"): LinkError =>
  new LinkError("frame_too_large", "unknown", `A reply passed the limit of ${limit} ${unit}.`);
