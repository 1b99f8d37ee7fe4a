import { createSocket, type Socket } from "node:dgram";
import { once } from "node:events";
import { isIPv6 } from "node:net";
import { formatAddress, LinkError } from "@cuewire/link";
import { encodeOsc } from "./encode.js";
import type { OscMessage } from "./message.js";
import type { OscSender, OscSenderOptions } from "./sender.js";

/** OSC over UDP. The socket is a connected one, because only those are told when the port is closed. */
export class UdpSender implements OscSender {
  readonly address: string;
  readonly #options: OscSenderOptions;
  #socket: Socket | undefined;
  #opening: Promise<void> | undefined;
  #open = false;
  #bounce: LinkError | undefined;

  constructor(options: OscSenderOptions) {
    this.#options = options;
    this.address = formatAddress(options.host, options.port);
  }

  /** Set when the network has turned a datagram away since the last `send` began. Its absence proves nothing. */
  get bounce(): LinkError | undefined {
    return this.#bounce;
  }

  connect(): Promise<void> {
    this.#opening ??= this.#establish();
    return this.#opening;
  }

  async send(message: OscMessage): Promise<void> {
    const packet = encodeOsc(message);
    const socket = this.#socket;
    if (!socket || !this.#open) {
      throw new LinkError("not_connected", "not_sent", `The socket to ${this.address} is not open.`);
    }
    this.#bounce = undefined;
    const failure = await new Promise<Error | null>((resolve) => socket.send(packet, resolve));
    if (!failure) return;
    this.#bounce = this.#explain(failure);
    // A connected socket keeps its source address, which is stale once this computer has changed network.
    if (this.#socket === socket) this.close();
    throw this.#bounce;
  }

  close(): void {
    this.#socket?.close();
    this.#socket = undefined;
    this.#opening = undefined;
    this.#open = false;
  }

  async #establish(): Promise<void> {
    const { host, port, connectTimeoutMs = 3000 } = this.#options;
    const socket = createSocket(isIPv6(host) ? "udp6" : "udp4").unref();
    this.#socket = socket;
    socket.on("error", (cause) => {
      this.#bounce = this.#explain(cause);
    });
    const giveUp = new AbortController();
    const timer = setTimeout(() => giveUp.abort(), connectTimeoutMs);
    socket.once("close", () => giveUp.abort());
    try {
      // Deferred so that a bad port, which throws at once, is cleaned up after `connect` has stored this attempt.
      await Promise.resolve();
      socket.connect(port, host);
      await once(socket, "connect", { signal: giveUp.signal });
      this.#open = this.#socket === socket;
    } catch (cause) {
      if (this.#socket === socket) this.close();
      throw this.#explain(cause as Error);
    } finally {
      clearTimeout(timer);
    }
  }

  #explain(cause: NodeJS.ErrnoException): LinkError {
    // Windows reports a closed UDP port as a reset.
    if (cause.code === "ECONNREFUSED" || cause.code === "ECONNRESET") {
      return new LinkError("connection_refused", "not_sent", `UDP port ${this.address} was refused.`, { cause });
    }
    const reason = cause.name === "AbortError" ? "the socket did not open" : (cause.code ?? cause.message);
    return new LinkError("unreachable", "not_sent", `Cannot reach ${this.address} (${reason}).`, { cause });
  }
}
