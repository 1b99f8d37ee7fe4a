import { createSocket, type RemoteInfo, type Socket } from "node:dgram";
import { EventEmitter, once } from "node:events";
import { isIPv6 } from "node:net";
import { decodeOsc } from "./decode.js";
import type { OscError } from "./errors.js";
import type { OscMessage } from "./message.js";

export interface OscOrigin {
  host: string;
  port: number;
}

export interface UdpListenerEvents {
  message: [message: Required<OscMessage>, from: OscOrigin];
  /** A datagram was not OSC. Listening goes on. */
  malformed: [error: OscError, from: OscOrigin];
}

/** Receives OSC over UDP. */
export class UdpListener extends EventEmitter<UdpListenerEvents> {
  readonly host: string;
  /** The port that was bound, which matters when 0 asked for any free one. */
  readonly port: number;
  #socket: Socket | undefined;

  private constructor(socket: Socket) {
    super();
    this.#socket = socket;
    ({ address: this.host, port: this.port } = socket.address());
    socket.on("message", (packet, remote) => this.#receive(packet, remote));
    // Once bound, an error concerns one datagram and the socket stays usable.
    socket.on("error", () => {});
  }

  /** Rejects with the system's error, such as `EADDRINUSE`, when the port cannot be bound. */
  static async open({ host, port }: { host: string; port: number }): Promise<UdpListener> {
    const socket = createSocket(isIPv6(host) ? "udp6" : "udp4");
    try {
      const listening = once(socket, "listening");
      socket.bind(port, host);
      await listening;
    } catch (error) {
      socket.close();
      throw error;
    }
    return new UdpListener(socket);
  }

  async close(): Promise<void> {
    const socket = this.#socket;
    this.#socket = undefined;
    if (socket) await once(socket.close(), "close");
  }

  #receive(packet: Buffer, remote: RemoteInfo): void {
    const from = { host: remote.address, port: remote.port };
    let messages: Required<OscMessage>[];
    try {
      messages = decodeOsc(packet);
    } catch (error) {
      this.emit("malformed", error as OscError, from);
      return;
    }
    for (const message of messages) this.emit("message", message, from);
  }
}
