import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Journal, Lock } from "@cuewire/safety-core";
import type { CallRecord, Evidence, MemorySample } from "./evidence.js";
import { FaultProxy } from "./proxy.js";
import { Random } from "./random.js";
import { type Line, type Spell, writeScript } from "./script.js";
import { LAST_MARK, marksIn, type Stage } from "./stage.js";
import { PROBED, Supervisor } from "./supervisor.js";
import { Witness } from "./witness.js";

export interface CampaignOptions {
  seed: number;
  calls: number;
  /** An empty folder, to be the server's home. */
  home: string;
  /** Leaves one process alive for the latter part of the run, and samples it. Not on Windows. */
  measureMemory?: boolean;
}

export interface Campaign extends Evidence {
  /** How many times each fault struck. */
  faults: Record<string, number>;
}

const CALLS_AT_ONCE = 6;
const HANG_MS = 45_000;
const REQUEST_TIMED_OUT = -32_001;
const RECOVERY_ATTEMPTS = 40;
/** As shares of the run: the last kill, then time for the compiler to settle, then each memory sample. */
const LAST_KILL = 0.3;
const SAMPLES = [0.6, 0.8, 1];

export async function runCampaign(stage: Stage, options: CampaignOptions): Promise<Campaign> {
  const run = new Run(stage, options);
  try {
    return await run.perform();
  } finally {
    await run.close();
  }
}

class Run {
  readonly #random: Random;
  readonly #proxy: FaultProxy;
  readonly #witness: Witness;
  readonly #supervisor: Supervisor;
  readonly #lock: Lock;
  readonly #calls: CallRecord[] = [];
  readonly #approved = new Set<number>();
  #ports = { tcpPort: 0, udpPort: 0 };
  #spell: Spell = {};
  #recoveryWrites = 0;
  #killing: Promise<void> | undefined;

  constructor(
    private readonly stage: Stage,
    private readonly options: CampaignOptions,
  ) {
    const { seed, home, measureMemory } = options;
    this.#random = new Random(seed);
    this.#proxy = new FaultProxy(this.#random.fork());
    this.#witness = new Witness(stage, this.#proxy, this.#random.fork());
    this.#lock = new Lock(home);
    this.#supervisor = new Supervisor(stage.app, (life) => ({
      home,
      env: { ...stage.env(this.#ports, life), ...(measureMemory && PROBED) },
      elicit: (question) => marksIn(question).some((mark) => this.#approved.has(mark)),
    }));
  }

  async perform(): Promise<Campaign> {
    const { calls, home, measureMemory } = this.options;
    this.#ports = await this.#proxy.listen();
    mkdirSync(home, { recursive: true });
    writeFileSync(join(home, "venue.yaml"), this.stage.venue);
    await this.#witness.switchOn();

    const script = writeScript(this.stage, this.#random, calls, measureMemory ? calls * LAST_KILL : calls);
    const memory: MemorySample[] = [];
    let recovered = true;
    let played = 0;
    for (const share of measureMemory ? SAMPLES : [1]) {
      const end = Math.round(calls * share);
      await this.#play(script.slice(played, end));
      played = end;
      recovered = (await this.#recovers()) && recovered;
      if (measureMemory) memory.push({ calls: played, ...(await this.#supervisor.memory()) });
    }
    await this.#supervisor.stop();
    await this.#proxy.drained();
    return {
      calls: this.#calls,
      receipts: this.#witness.receipts,
      journal: [...new Journal(home).records()],
      crashes: this.#supervisor.crashes,
      recovered,
      memory,
      faults: { ...this.#proxy.done, restarts: this.#witness.boots - 1, kills: this.#supervisor.kills },
    };
  }

  async close(): Promise<void> {
    await this.#supervisor.stop();
    await this.#witness.switchOff();
    await this.#proxy.close();
  }

  async #play(lines: readonly Line[]): Promise<void> {
    const running = new Set<Promise<unknown>>();
    for (const line of lines) {
      while (running.size >= CALLS_AT_ONCE) await Promise.race(running);
      if (line.spell) await this.#begin(line.spell);
      const call: Promise<unknown> = this.#call(line).then(() => running.delete(call));
      running.add(call);
    }
    await Promise.all(running);
  }

  async #begin(spell: Spell): Promise<void> {
    await this.#killing;
    // A garbled connection is left open through the next spell, to see what comes of it, and no longer.
    if (!this.#spell.weather?.garblePercent) this.#proxy.cutGarbled();
    this.#proxy.weather = spell.weather ?? {};
    for (const direction of spell.stall?.directions ?? []) this.#proxy.stall(direction, spell.stall?.ms ?? 0);
    if (spell.locked) this.#lock.lock();
    else this.#lock.unlock();
    this.#spell = spell;
    await (spell.consoleOff ? this.#witness.switchOff() : this.#witness.switchOn());
    if (spell.killAfterMs === undefined) return;
    await this.#supervisor.current();
    this.#killing = sleep(spell.killAfterMs).then(() => this.#supervisor.kill());
  }

  async #call({ index, action, cancelAfterMs }: Line): Promise<CallRecord> {
    const { tool, args, forbidden, invalid, answer } = action;
    const marks = this.#witness.expect(action);
    if (action.approved) for (const mark of marks) this.#approved.add(mark);
    const life = await this.#supervisor.current();
    const before = { spell: this.#spell, isGarbled: this.#proxy.isGarbled, garbles: this.#proxy.done.garbled };
    const signal = cancelAfterMs === undefined ? undefined : AbortSignal.timeout(cancelAfterMs);
    const end: Pick<CallRecord, "ending" | "result" | "failure"> = await life.server
      .call(tool, args, { signal, timeout: HANG_MS })
      .then(
        (result) => ({ ending: "answered", result }),
        ({ code, message }) => {
          if (life.ended || signal?.aborted) return { ending: life.ended ? "killed" : "cancelled" };
          return { ending: code === REQUEST_TIMED_OUT ? "hung" : "failed", failure: message };
        },
      );
    const record: CallRecord = {
      ...{ index, tool, args, marks, forbidden, invalid, ...end },
      garbled: before.isGarbled || before.garbles !== this.#proxy.done.garbled,
      locked: end.ending === "answered" && before.spell === this.#spell && this.#spell.locked === true,
      receivedByEnd: marks.filter((mark) => this.#witness.hasReceived(mark)),
      answer: answer && end.result?.ok ? { expected: answer.expected, got: String(answer.in(end.result)) } : undefined,
    };
    this.#calls.push(record);
    return record;
  }

  /** Ends every fault. The server must then find the console again by itself. */
  async #recovers(): Promise<boolean> {
    await this.#begin({});
    await this.#proxy.drained();
    for (let attempt = 0; attempt < RECOVERY_ATTEMPTS; attempt++) {
      const index = this.#calls.length;
      if (this.stage.clearing) await this.#call({ index, action: this.stage.clearing });
      const mark = LAST_MARK - this.#recoveryWrites++;
      const { result } = await this.#call({ index, action: this.stage.plainWrite(() => mark, this.#random) });
      await sleep(100);
      if (result?.ok && this.#witness.hasReceived(mark)) return true;
    }
    return false;
  }
}
