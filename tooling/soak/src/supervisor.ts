import { setTimeout as sleep } from "node:timers/promises";
import { launchServer, type RunningServer, type ServerOptions } from "@cuewire/test-kit/client";
import type { MemorySample } from "./evidence.js";

export interface Life {
  server: RunningServer;
  /** The campaign killed or stopped it. */
  ended: boolean;
}

const STDERR_KEPT = 2000;
const PROBE_POLLS = 3000;

/** Makes a server answer `Supervisor.memory`. */
export const PROBED = { NODE_OPTIONS: `--expose-gc --import=${new URL("memory-probe.js", import.meta.url).href}` };

/** Keeps one server running, as an MCP client does. */
export class Supervisor {
  readonly crashes: string[] = [];
  kills = 0;
  #lives = 0;
  #life: Promise<Life> | undefined;

  constructor(
    private readonly app: string,
    private readonly optionsFor: (life: number) => ServerOptions,
  ) {}

  current(): Promise<Life> {
    this.#life ??= this.#launch();
    return this.#life;
  }

  async kill(): Promise<void> {
    const life = await this.current();
    if (life.ended) return;
    life.ended = true;
    this.#life = undefined;
    this.kills++;
    process.kill(life.server.pid, "SIGKILL");
  }

  async stop(): Promise<void> {
    const life = await this.#life?.catch(() => undefined);
    if (!life) return;
    life.ended = true;
    await life.server.stop();
  }

  async memory(): Promise<Omit<MemorySample, "calls">> {
    const { server } = await this.current();
    const start = server.stderr().length;
    process.kill(server.pid, "SIGUSR2");
    for (let poll = 0; poll < PROBE_POLLS; poll++) {
      const [, bytes, handles] = /^memory (\d+) (\d+)\n/m.exec(server.stderr().slice(start)) ?? [];
      if (bytes) return { bytes: Number(bytes), handles: Number(handles) };
      await sleep(10);
    }
    throw new Error(`${this.app} did not report its memory.`);
  }

  async #launch(): Promise<Life> {
    const life = { server: await launchServer(this.app, this.optionsFor(this.#lives++)), ended: false };
    life.server.client.onclose = () => {
      if (life.ended) return;
      this.crashes.push(life.server.stderr().slice(-STDERR_KEPT));
      this.#life = undefined;
    };
    return life;
  }
}
