const IAC = 255;
const DONT = 254;
const DO = 253;
const WONT = 252;
const WILL = 251;
const SB = 250;
const SE = 240;

type State = "text" | "command" | "option" | "subnegotiation" | "subnegotiation-command";

/** Takes Telnet commands (RFC 854) out of a byte stream, wherever its chunks are cut. */
export class IacFilter {
  #state: State = "text";
  #verb = 0;

  /** `refuse` is given the bytes that turn down each option which the other end offers or asks for. */
  constructor(private readonly refuse: (answer: Buffer) => void) {}

  push(chunk: Buffer): Buffer {
    if (this.#state === "text" && !chunk.includes(IAC)) return chunk;
    const text = Buffer.allocUnsafe(chunk.length);
    let length = 0;
    for (const byte of chunk) if (this.#isText(byte)) text[length++] = byte;
    return text.subarray(0, length);
  }

  #isText(byte: number): boolean {
    switch (this.#state) {
      case "text":
        if (byte === IAC) this.#state = "command";
        return byte !== IAC;
      case "command":
        this.#verb = byte;
        if (byte === SB) this.#state = "subnegotiation";
        else this.#state = byte >= WILL && byte <= DONT ? "option" : "text";
        return byte === IAC;
      case "option":
        if (this.#verb === WILL) this.refuse(Buffer.of(IAC, DONT, byte));
        if (this.#verb === DO) this.refuse(Buffer.of(IAC, WONT, byte));
        this.#state = "text";
        return false;
      case "subnegotiation":
        if (byte === IAC) this.#state = "subnegotiation-command";
        return false;
      case "subnegotiation-command":
        this.#state = byte === SE ? "text" : "subnegotiation";
        return false;
    }
  }
}
