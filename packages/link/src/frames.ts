import { LinkError } from "./errors.js";

export const MAX_FRAME_BYTES = 64 * 1024 * 1024;

/** Cuts a byte stream at a delimiter, in linear time however the stream is chunked. Use one for each connection. */
export class FrameSplitter {
  #parts: Buffer[] = [];
  #held = 0;

  constructor(
    private readonly delimiter: number,
    private readonly maxBytes: number = MAX_FRAME_BYTES,
  ) {}

  /** Yields each frame that the chunk completes, without its delimiter. Throws once a frame passes the limit. */
  *push(chunk: Buffer): Generator<Buffer> {
    let start = 0;
    while (start < chunk.length) {
      const end = chunk.indexOf(this.delimiter, start);
      const part = chunk.subarray(start, end < 0 ? chunk.length : end);
      this.#hold(part);
      if (end < 0) return;
      start = end + 1;
      const frame = this.#parts.length === 1 ? part : Buffer.concat(this.#parts, this.#held);
      this.#release();
      yield frame;
    }
  }

  #hold(part: Buffer): void {
    this.#parts.push(part);
    this.#held += part.length;
    if (this.#held <= this.maxBytes) return;
    this.#release();
    throw new LinkError("frame_too_large", "unknown", `A reply passed the limit of ${this.maxBytes} bytes.`);
  }

  #release(): void {
    this.#parts = [];
    this.#held = 0;
  }
}
