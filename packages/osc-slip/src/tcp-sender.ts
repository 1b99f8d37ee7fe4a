import { Link, type LinkStatus } from "@cuewire/link";
import { encodeOsc } from "./encode.js";
import type { OscMessage } from "./message.js";
import type { OscSender, OscSenderOptions } from "./sender.js";
import { encodeSlip } from "./slip.js";

/** OSC over TCP with SLIP framing. Whatever the other end sends is ignored. */
export class TcpSender implements OscSender {
  readonly address: string;
  readonly #link: Link;

  constructor({ host, port, connectTimeoutMs }: OscSenderOptions) {
    this.#link = new Link({ host, port, connectTimeoutMs });
    this.address = this.#link.address;
  }

  get status(): LinkStatus {
    return this.#link.status;
  }

  connect(): Promise<void> {
    return this.#link.connect();
  }

  async send(message: OscMessage): Promise<void> {
    await this.#link.write(encodeSlip(encodeOsc(message)));
  }

  close(): void {
    this.#link.close();
  }
}
