import { MAX_PACKET_BYTES } from "./message.js";

const END = 0xc0;
const ESC = 0xdb;
const ESCAPED_END = 0xdc;
const ESCAPED_ESC = 0xdd;

/** Frames a packet with END at both ends, as OSC 1.1 asks. */
export function encodeSlip(packet: Uint8Array): Buffer {
  const frame = Buffer.allocUnsafe(packet.length * 2 + 2);
  let length = 0;
  frame[length++] = END;
  for (const byte of packet) {
    if (byte === END || byte === ESC) {
      frame[length++] = ESC;
      frame[length++] = byte === END ? ESCAPED_END : ESCAPED_ESC;
    } else {
      frame[length++] = byte;
    }
  }
  frame[length++] = END;
  return frame.subarray(0, length);
}

export type SlipFault = "bad_escape" | "frame_too_large";

export interface SlipDecoderOptions {
  /** Counted after unescaping. Default 65,504. */
  maxFrameBytes?: number;
  /** Called once for each frame that is dropped. */
  onFault?: (fault: SlipFault) => void;
}

/** Reads frames with one END or two. A bad frame is dropped whole, and reading resumes after the next END. */
export class SlipDecoder {
  readonly #frame: Buffer;
  readonly #onFault: SlipDecoderOptions["onFault"];
  #length = 0;
  #state: "reading" | "escaped" | "dropping" = "reading";

  constructor({ maxFrameBytes = MAX_PACKET_BYTES, onFault }: SlipDecoderOptions = {}) {
    this.#frame = Buffer.alloc(maxFrameBytes);
    this.#onFault = onFault;
  }

  /** Returns the frames that the chunk completes. */
  push(chunk: Uint8Array): Buffer[] {
    const frames: Buffer[] = [];
    for (const byte of chunk) {
      if (byte === END) this.#finish(frames);
      else if (this.#state === "escaped") this.#unescape(byte);
      else if (this.#state === "dropping") continue;
      else if (byte === ESC) this.#state = "escaped";
      else this.#keep(byte);
    }
    return frames;
  }

  #finish(frames: Buffer[]): void {
    if (this.#state === "escaped") this.#drop("bad_escape");
    if (this.#length > 0) frames.push(Buffer.from(this.#frame.subarray(0, this.#length)));
    this.#length = 0;
    this.#state = "reading";
  }

  #unescape(byte: number): void {
    this.#state = "reading";
    if (byte === ESCAPED_END) this.#keep(END);
    else if (byte === ESCAPED_ESC) this.#keep(ESC);
    else this.#drop("bad_escape");
  }

  #keep(byte: number): void {
    if (this.#length === this.#frame.length) this.#drop("frame_too_large");
    else this.#frame[this.#length++] = byte;
  }

  #drop(fault: SlipFault): void {
    this.#length = 0;
    this.#state = "dropping";
    this.#onFault?.(fault);
  }
}
