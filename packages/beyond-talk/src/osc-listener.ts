import { formatAddress } from "@cuewire/link";
import { type OscArgument, type OscMessage, type OscOrigin, UdpListener } from "@cuewire/osc-slip";
import { TalkError } from "./errors.js";

export interface ReceivedOscMessage {
  address: string;
  typeTags: string;
  /** Ready for JSON: a 64-bit integer is its digits, and a blob is base64. */
  args: (number | string | boolean | null)[];
  sourceHost: string;
}

export interface CollectOptions {
  /** With `addressPrefix` too, a message may match either. With neither, every message matches. */
  addresses?: readonly string[] | undefined;
  addressPrefix?: string | undefined;
  /** Keep only messages from these IP addresses. */
  sourceHosts?: readonly string[] | undefined;
  maxMessages: number;
  timeoutMs: number;
  /** Ends the wait early, with what has arrived. */
  signal?: AbortSignal | undefined;
  /** Runs once the port is bound: the time to ask BEYOND to send. The wait starts when it resolves. */
  onListening?(): Promise<void> | void;
}

export interface Collected {
  messages: ReceivedOscMessage[];
  /** The time ran out before `maxMessages` had arrived. */
  timedOut: boolean;
  /** Messages that matched, but came from another host. */
  fromOtherHosts: number;
}

type Hear = (message: Required<OscMessage>, from: OscOrigin) => void;

function plainValue({ value }: OscArgument): ReceivedOscMessage["args"][number] {
  if (typeof value === "bigint") return value.toString();
  return value instanceof Uint8Array ? Buffer.from(value).toString("base64") : value;
}

function isWanted(address: string, { addresses = [], addressPrefix }: CollectOptions): boolean {
  if (addresses.length === 0 && !addressPrefix) return true;
  return addresses.includes(address) || (!!addressPrefix && address.startsWith(addressPrefix));
}

/** Hears BEYOND's OSC output. The port is held only while something is being collected, so others can use it too. */
export class OscListener {
  readonly host: string;
  readonly port: number;
  readonly #hearers = new Set<Hear>();
  #opening: Promise<UdpListener> | undefined;
  #closing: Promise<unknown> = Promise.resolve();

  constructor({ host, port }: { host: string; port: number }) {
    this.host = host;
    this.port = port;
  }

  async collect(options: CollectOptions): Promise<Collected> {
    const { maxMessages, timeoutMs, sourceHosts, signal } = options;
    const collected: Collected = { messages: [], timedOut: false, fromOtherHosts: 0 };
    let finish = (): void => undefined;
    const finished = new Promise<void>((resolve) => {
      finish = resolve;
    });
    const hear: Hear = ({ address, args }, from) => {
      if (collected.messages.length >= maxMessages || !isWanted(address, options)) return;
      const sourceHost = from.host.replace(/^::ffff:/, "");
      if (sourceHosts && !sourceHosts.includes(sourceHost)) {
        collected.fromOtherHosts++;
        return;
      }
      const typeTags = args.map(({ type }) => type).join("");
      if (collected.messages.push({ address, typeTags, args: args.map(plainValue), sourceHost }) >= maxMessages)
        finish();
    };

    let timer: NodeJS.Timeout | undefined;
    this.#hearers.add(hear);
    signal?.addEventListener("abort", finish);
    try {
      await this.#open();
      await options.onListening?.();
      timer = setTimeout(() => {
        collected.timedOut = true;
        finish();
      }, timeoutMs);
      if (!signal?.aborted) await finished;
      return collected;
    } finally {
      clearTimeout(timer);
      signal?.removeEventListener("abort", finish);
      this.#hearers.delete(hear);
      if (this.#hearers.size === 0) await this.#release();
    }
  }

  async #open(): Promise<void> {
    this.#opening ??= this.#closing.then(async () => {
      const listener = await UdpListener.open({ host: this.host, port: this.port });
      return listener.on("message", (message, from) => {
        for (const hear of this.#hearers) hear(message, from);
      });
    });
    await this.#opening.catch((cause: NodeJS.ErrnoException) => {
      const why = cause.code === "EADDRINUSE" ? "another program has that port" : (cause.code ?? cause.message);
      const message = `Cannot listen for OSC at ${formatAddress(this.host, this.port)}: ${why}.`;
      throw new TalkError("osc_listen_failed", message, { cause });
    });
  }

  #release(): Promise<unknown> {
    const opening = this.#opening;
    this.#opening = undefined;
    if (opening) this.#closing = opening.then((listener) => listener.close()).catch(() => undefined);
    return this.#closing;
  }
}
