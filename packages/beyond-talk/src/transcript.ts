import { FrameSplitter, type Link, LinkError } from "@cuewire/link";

const LINE_FEED = 0x0a;
const MAX_REPLY_BYTES = 1024 * 1024;

/** The lines heard on a link since the current request began. Whatever arrives between requests is dropped. */
export class Transcript {
  lines: string[] = [];
  #bytes = 0;
  #splitter = new FrameSplitter(LINE_FEED, MAX_REPLY_BYTES);
  #lost: Error | undefined;
  #wake: (() => void) | undefined;

  constructor(link: Link) {
    link.on("open", () => {
      this.#splitter = new FrameSplitter(LINE_FEED, MAX_REPLY_BYTES);
      this.#lost = undefined;
      this.restart();
    });
    link.on("data", (chunk) => this.#hear(chunk));
    link.on("down", (reason) => {
      this.#lost = reason;
      this.#wake?.();
    });
  }

  restart(): void {
    this.lines = [];
    this.#bytes = 0;
  }

  /** Resolves to whether the condition came true in time. Rejects if the connection ends first. */
  until(condition: (lines: readonly string[]) => boolean, timeoutMs: number): Promise<boolean> {
    return new Promise((resolve, reject) => {
      const finish = (settle: () => void): void => {
        clearTimeout(timer);
        this.#wake = undefined;
        settle();
      };
      const timer = setTimeout(() => finish(() => resolve(false)), timeoutMs);
      this.#wake = () => {
        if (condition(this.lines)) finish(() => resolve(true));
        else if (this.#lost) finish(() => reject(this.#lost));
      };
      this.#wake();
    });
  }

  #hear(chunk: Buffer): void {
    this.#bytes += chunk.length;
    if (this.#bytes > MAX_REPLY_BYTES) {
      throw new LinkError("frame_too_large", "unknown", `A reply passed the limit of ${MAX_REPLY_BYTES} bytes.`);
    }
    for (const frame of this.#splitter.push(chunk)) this.lines.push(frame.toString().replace(/\r$/, ""));
    this.#wake?.();
  }
}
