import type { OscMessage } from "./message.js";

export interface OscSenderOptions {
  host: string;
  port: number;
  /** Bounds connecting over TCP, and looking up a host name over UDP. Default 3000. */
  connectTimeoutMs?: number;
}

/** A message goes out once or not at all: none is held for a link that is down, and none is sent again. */
export interface OscSender {
  /** As `host:port`. */
  readonly address: string;
  /** Opens the socket unless it is open. Rejects with a `LinkError` whose fate is `not_sent`. */
  connect(): Promise<void>;
  /** Resolves when the operating system has taken the message. Rejects with an error that has a `fate`. */
  send(message: OscMessage): Promise<void>;
  /** A later `connect` opens the socket again. */
  close(): void;
}
