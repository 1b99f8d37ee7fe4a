import { Link, LinkError, type LinkStatus } from "@cuewire/link";
import { encodeOsc } from "./encode.js";
import type { OscMessage } from "./message.js";
import type { OscSender, OscSenderOptions } from "./sender.js";
import { encodeSlip } from "./slip.js";

export interface TcpSenderOptions extends OscSenderOptions {
  /**
   * Resets the connection this long after the latest `connect` or `send`. A message that has not arrived by then never
   * does, and the next `connect` finds out whether the other end is still there. Default: it is kept.
   */
  maxIdleMs?: number;
}

/** OSC over TCP with SLIP framing. Whatever the other end sends is ignored. */
export class TcpSender implements OscSender {
  readonly address: string;
  readonly #link: Link;
  readonly #maxIdleMs: number | undefined;
  #idleTimer: NodeJS.Timeout | undefined;
  #resting = false;

  constructor({ host, port, connectTimeoutMs, maxIdleMs }: TcpSenderOptions) {
    this.#maxIdleMs = maxIdleMs;
    this.#link = new Link({ host, port, connectTimeoutMs });
    this.address = this.#link.address;
  }

  /** `idle` again once `maxIdleMs` has ended a connection. */
  get status(): LinkStatus {
    return this.#resting ? "idle" : this.#link.status;
  }

  async connect(): Promise<void> {
    this.#resting = false;
    await this.#link.connect();
    this.#restartIdleTimer();
  }

  async send(message: OscMessage): Promise<void> {
    this.#restartIdleTimer();
    await this.#link.write(encodeSlip(encodeOsc(message)));
  }

  close(): void {
    clearTimeout(this.#idleTimer);
    this.#resting = false;
    this.#link.close();
  }

  #restartIdleTimer(): void {
    clearTimeout(this.#idleTimer);
    if (this.#maxIdleMs === undefined) return;
    this.#idleTimer = setTimeout(() => {
      if (this.#link.status !== "connected") return;
      this.#resting = true;
      this.#link.drop(new LinkError("connection_lost", "unknown", `The idle connection to ${this.address} was ended.`));
    }, this.#maxIdleMs).unref();
  }
}
