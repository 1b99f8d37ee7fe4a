import { LinkError } from "./errors.js";

export const MAX_FRAME_BYTES = 64 * 1024 * 1024;

const EMPTY: Buffer = Buffer.alloc(0);

/** Cuts a byte stream at a delimiter, in linear time however the stream is chunked. Use one for each connection. */
export class FrameSplitter {
  /** The start of an unfinished frame. It is copied here, since a list of tiny chunks takes far more than their bytes. */
  #store = EMPTY;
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
      if (this.#held + part.length > this.maxBytes) {
        this.#take();
        throw new LinkError("frame_too_large", "unknown", `A reply passed the limit of ${this.maxBytes} bytes.`);
      }
      if (end < 0 || this.#held > 0) this.#hold(part);
      if (end < 0) return;
      start = end + 1;
      yield this.#held > 0 ? this.#take() : part;
    }
  }

  #hold(part: Buffer): void {
    const needed = this.#held + part.length;
    if (needed > this.#store.length) {
      const larger = Buffer.allocUnsafe(Math.min(2 * needed, this.maxBytes));
      this.#store.copy(larger, 0, 0, this.#held);
      this.#store = larger;
    }
    this.#held += part.copy(this.#store, this.#held);
  }

  #take(): Buffer {
    const frame = this.#store.subarray(0, this.#held);
    this.#store = EMPTY;
    this.#held = 0;
    return frame;
  }
}
