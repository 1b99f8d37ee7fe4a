import { once } from "node:events";
import { type AddressInfo, createServer, type Server, type Socket } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

/** How a simulator misbehaves. Change these at any time; they apply to what it sends next. */
export interface Faults {
  /** Send in pieces of at most this many bytes. */
  splitBytes?: number;
  /** Wait this long before sending each reply. */
  delayMs?: number;
  /** Carry out what arrives, but send nothing. */
  stall?: boolean;
  /** Alter each reply on its way out. */
  garble?: (reply: Buffer) => Buffer;
  /** Hang up in place of the next reply, once. The request has still been carried out. */
  hangUpBeforeReply?: boolean;
}

/** One client, as a simulator sees it. */
export interface Peer {
  send(reply: Uint8Array | string): void;
  /** Closes after what has been sent. */
  end(): void;
  /** Cuts the connection at once. */
  hangUp(): void;
}

export interface PeerHandler {
  data(chunk: Buffer): void;
  close?(): void;
}

/** The loopback listener under every simulator. */
export class TcpHost {
  readonly host = "127.0.0.1";
  faults: Faults = {};
  #port: number;
  #server: Server | undefined;
  readonly #sockets = new Set<Socket>();

  /** Port 0 takes any free port. */
  constructor(
    private readonly accept: (peer: Peer) => PeerHandler,
    port = 0,
  ) {
    this.#port = port;
  }

  get port(): number {
    return this.#port;
  }

  get connectionCount(): number {
    return this.#sockets.size;
  }

  /** Listens; after `stop`, on the same port as before. */
  async start(): Promise<void> {
    const server = createServer({ noDelay: true }, (socket) => this.#serve(socket));
    await once(server.listen(this.#port, this.host), "listening");
    this.#server = server;
    this.#port = (server.address() as AddressInfo).port;
  }

  async stop(): Promise<void> {
    const server = this.#server;
    this.#server = undefined;
    this.hangUp();
    if (server) await once(server.close(), "close");
  }

  /** Cuts every connection and goes on listening. */
  hangUp(): void {
    for (const socket of this.#sockets) socket.destroy();
  }

  #serve(socket: Socket): void {
    this.#sockets.add(socket);
    const handler = this.accept(this.#peerFor(socket));
    socket.on("data", (chunk) => handler.data(chunk));
    socket.on("error", () => socket.destroy());
    socket.on("close", () => {
      this.#sockets.delete(socket);
      handler.close?.();
    });
  }

  #peerFor(socket: Socket): Peer {
    let backlog: Promise<void> | undefined;
    const afterBacklog = (task: () => Promise<void> | void): void => {
      const next = (backlog ?? Promise.resolve()).then(task).then(() => {
        if (backlog === next) backlog = undefined;
      });
      backlog = next;
    };
    return {
      send: (reply) => {
        const { splitBytes, delayMs, stall, garble, hangUpBeforeReply } = this.faults;
        if (stall || !socket.writable) return;
        if (hangUpBeforeReply) {
          this.faults.hangUpBeforeReply = false;
          socket.destroy();
          return;
        }
        const bytes = garble ? garble(Buffer.from(reply)) : reply;
        if (backlog || splitBytes || delayMs)
          afterBacklog(() => trickle(socket, Buffer.from(bytes), splitBytes, delayMs));
        else socket.write(bytes);
      },
      end: () => afterBacklog(() => void socket.end()),
      hangUp: () => void socket.destroy(),
    };
  }
}

async function trickle(socket: Socket, bytes: Buffer, splitBytes?: number, delayMs?: number): Promise<void> {
  if (delayMs) await sleep(delayMs, undefined, { ref: false });
  const size = splitBytes || bytes.length;
  for (let start = 0; start < bytes.length && socket.writable; start += size) {
    socket.write(bytes.subarray(start, start + size));
    // Yielding keeps the pieces from being joined into one segment.
    await new Promise(setImmediate);
  }
}
