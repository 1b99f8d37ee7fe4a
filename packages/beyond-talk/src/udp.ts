import { createSocket } from "node:dgram";
import { once } from "node:events";
import { isIPv6 } from "node:net";
import { promisify } from "node:util";
import { formatAddress, LinkError } from "@cuewire/link";
import { TalkError } from "./errors.js";
import { checkLine, onTheWire } from "./line.js";

/** BEYOND's own limit is unknown. This much is never fragmented. */
export const MAX_DATAGRAM_BYTES = 1200;

export interface TalkUdpOptions {
  host: string;
  /** Default 16062. */
  port?: number;
}

/** A client for BEYOND's Talk UDP server, which never answers: success means only that a datagram left. */
export class TalkUdp {
  readonly address: string;
  readonly #host: string;
  readonly #port: number;

  constructor({ host, port = 16062 }: TalkUdpOptions) {
    this.#host = host;
    this.#port = port;
    this.address = formatAddress(host, port);
  }

  /** Sends the lines as one datagram, once, and resolves to its size in bytes. */
  async send(lines: readonly string[]): Promise<number> {
    for (const line of lines) checkLine(line);
    const payload = onTheWire(lines);
    if (payload.length > MAX_DATAGRAM_BYTES) {
      throw new TalkError("invalid_line", `These lines do not fit in a datagram of ${MAX_DATAGRAM_BYTES} bytes.`);
    }
    await this.#withSocket((send) => send(payload));
    return payload.length;
  }

  /** Resolves if the host's name resolves and a socket towards it opens. Nothing is sent. */
  check(): Promise<void> {
    return this.#withSocket(() => Promise.resolve());
  }

  async #withSocket(use: (send: (payload: string) => Promise<unknown>) => Promise<unknown>): Promise<void> {
    const socket = createSocket(isIPv6(this.#host) ? "udp6" : "udp4");
    try {
      const connected = once(socket, "connect");
      socket.connect(this.#port, this.#host);
      await connected;
      // A closed port is reported after the datagram has left, if at all.
      socket.on("error", () => undefined);
      await use(promisify<string, number>(socket.send.bind(socket)));
    } catch (cause) {
      const reason = (cause as NodeJS.ErrnoException).code ?? (cause as Error).message;
      throw new LinkError("unreachable", "not_sent", `Cannot reach ${this.address} over UDP (${reason}).`, { cause });
    } finally {
      socket.close();
    }
  }
}
