import { createSocket, type Socket } from "node:dgram";
import { once } from "node:events";
import { type Peer, type PeerHandler, TcpHost } from "../tcp-host.js";
import { DEFAULT_BEHAVIOUR, type ZerosBehaviour } from "./behaviour.js";
import { Desk, type ZerosState } from "./desk.js";
import { commandsIn, slipReader } from "./input.js";
import { Fault } from "./playback.js";
import { SacnOutput } from "./sacn-output.js";
import { DEMO_SHOW, type ZerosShow } from "./show.js";

/** A line of the desk's Event Monitor. */
export interface ZerosEvent {
  /** With any text arguments joined on. Empty when the packet could not be read. */
  address: string;
  /** Why it was not carried out. */
  fault?: string;
}

export interface ZerosSimulatorOptions {
  /** Default 0: any free port. */
  port?: number;
  /** A real desk takes one or the other. Default `both`. */
  transport?: "udp" | "tcp" | "both";
  show?: ZerosShow;
  behaviour?: Partial<ZerosBehaviour>;
  /** Sends the output to this port on loopback, by unicast. The default universe is 1. */
  sacn?: { port: number; universe?: number };
  /** The clock of the fades, in milliseconds. */
  now?: () => number;
  onEvent?: (event: ZerosEvent) => void;
}

export interface ZerosSimulator {
  readonly host: string;
  readonly port: number;
  readonly behaviour: ZerosBehaviour;
  /** The last 10,000 commands, oldest first. */
  readonly events: readonly ZerosEvent[];
  readonly connectionCount: number;
  state(): ZerosState;
  /** 512 DMX values. */
  output(): Uint8Array;
  /** Cuts every TCP connection and goes on listening. */
  hangUp(): void;
  stop(): Promise<void>;
  /** After `stop`, listens again on the same port, with the desk as it was left. */
  start(): Promise<void>;
}

const MAX_EVENTS = 10_000;
const PORT_ATTEMPTS = 10;

/** A ZerOS desk on loopback. Like the real one, it never answers. */
export async function startZerosSimulator(options: ZerosSimulatorOptions = {}): Promise<ZerosSimulator> {
  for (let attempt = 1; ; attempt++) {
    const simulator = new Simulator(options);
    try {
      await simulator.start();
      return simulator;
    } catch (error) {
      await simulator.stop();
      // A port that was free for TCP may be taken for UDP.
      if (options.port || attempt === PORT_ATTEMPTS) throw error;
    }
  }
}

class Simulator implements ZerosSimulator {
  readonly host = "127.0.0.1";
  readonly behaviour: ZerosBehaviour;
  readonly events: ZerosEvent[] = [];
  port: number;
  readonly #desk: Desk;
  readonly #tcp: TcpHost;
  #udp: Socket | undefined;
  #sacn: SacnOutput | undefined;

  constructor(private readonly options: ZerosSimulatorOptions) {
    this.port = options.port ?? 0;
    this.behaviour = { ...DEFAULT_BEHAVIOUR, ...options.behaviour };
    this.#desk = new Desk(options.show ?? DEMO_SHOW, this.behaviour, options.now ?? (() => performance.now()));
    this.#tcp = new TcpHost((peer) => this.#accept(peer), this.port);
  }

  get connectionCount(): number {
    return this.#tcp.connectionCount;
  }

  state(): ZerosState {
    return this.#desk.state();
  }

  output(): Uint8Array {
    return this.#desk.output();
  }

  hangUp(): void {
    this.#tcp.hangUp();
  }

  async start(): Promise<void> {
    const { transport, sacn } = this.options;
    if (transport !== "udp") {
      await this.#tcp.start();
      this.port = this.#tcp.port;
    }
    if (transport !== "tcp") {
      this.#udp = createSocket("udp4", (packet) => this.#receive(packet));
      const listening = once(this.#udp, "listening");
      this.#udp.bind(this.port, this.host);
      await listening;
      this.port = this.#udp.address().port;
    }
    if (sacn) this.#sacn = new SacnOutput(sacn, () => this.output(), this.behaviour);
  }

  async stop(): Promise<void> {
    const [udp, sacn] = [this.#udp, this.#sacn];
    this.#udp = undefined;
    this.#sacn = undefined;
    await Promise.all([this.#tcp.stop(), udp && once(udp.close(), "close"), sacn?.stop()]);
  }

  #accept(peer: Peer): PeerHandler {
    const { maxTcpClients, idleTimeoutMs } = this.behaviour;
    if (this.connectionCount > maxTcpClients) peer.hangUp();
    const idle = idleTimeoutMs > 0 ? setTimeout(() => peer.hangUp(), idleTimeoutMs).unref() : undefined;
    const read = slipReader(
      this.behaviour,
      (frame) => this.#receive(frame),
      (fault) => this.#record({ address: "", fault }),
    );
    return {
      data: (chunk) => {
        idle?.refresh();
        read(chunk);
      },
      close: () => clearTimeout(idle),
    };
  }

  #receive(packet: Buffer): void {
    this.#recordingFaults("", () => {
      for (const address of commandsIn(packet)) {
        this.#recordingFaults(address, () => {
          this.#desk.run(address);
          this.#record({ address });
        });
      }
    });
  }

  #recordingFaults(address: string, action: () => void): void {
    try {
      action();
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      this.#record({ address, fault: error.message });
    }
  }

  #record(event: ZerosEvent): void {
    if (this.events.push(event) > MAX_EVENTS) this.events.shift();
    this.options.onEvent?.(event);
  }
}
