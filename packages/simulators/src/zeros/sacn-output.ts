import { randomBytes } from "node:crypto";
import { createSocket } from "node:dgram";
import type { ZerosBehaviour } from "./behaviour.js";

const FRAME_MS = 25;
const PRIORITY = 100;
const TERMINATED = 0x40;
const ADDRESS_PRIORITIES = 0xdd;

/** Sends one universe by unicast to a port on loopback. */
export class SacnOutput {
  readonly #socket = createSocket("udp4").unref();
  readonly #cid = randomBytes(16);
  readonly #timer: NodeJS.Timeout;
  #sequence = 0;
  #last: { levels: Uint8Array; at: number } | undefined;

  constructor(
    private readonly target: { port: number; universe?: number },
    private readonly levels: () => Uint8Array,
    private readonly behaviour: ZerosBehaviour,
  ) {
    this.#socket.on("error", () => {}).bind(0, "127.0.0.1");
    this.#timer = setInterval(() => this.#frame(), FRAME_MS).unref();
  }

  async stop(): Promise<void> {
    clearInterval(this.#timer);
    const repeats = this.behaviour.sacnTerminates ? 3 : 0;
    for (let sent = 0; sent < repeats; sent++) await this.#send(this.levels(), 0, TERMINATED);
    this.#socket.close();
  }

  #frame(): void {
    const levels = this.levels();
    const at = performance.now();
    const last = this.#last;
    if (last && at - last.at < this.behaviour.sacnRepeatMs && Buffer.compare(last.levels, levels) === 0) return;
    this.#last = { levels, at };
    void this.#send(levels, 0, 0);
    if (this.behaviour.sacnAddressPriorities) void this.#send(levels.slice().fill(PRIORITY), ADDRESS_PRIORITIES, 0);
  }

  #send(slots: Uint8Array, startCode: number, options: number): Promise<unknown> {
    const packet = Buffer.alloc(638);
    packet.write("\x00\x10\x00\x00ASC-E1.17", 0, "latin1");
    packet.write("726e00000004", 16, "hex");
    packet.set(this.#cid, 22);
    packet.write("725800000002", 38, "hex");
    packet.write("Simulated ZerOS", 44);
    packet.set([PRIORITY, 0, 0, this.#sequence++ & 0xff, options], 108);
    packet.writeUInt16BE(this.target.universe ?? 1, 113);
    packet.write("720b02a1000000010201", 115, "hex");
    packet.set([startCode, ...slots], 125);
    return new Promise((resolve) => this.#socket.send(packet, this.target.port, "127.0.0.1", resolve));
  }
}
