import type { Receipt } from "./evidence.js";
import type { FaultProxy } from "./proxy.js";
import type { Random } from "./random.js";
import { type Action, marksIn, type Stage } from "./stage.js";

/** Runs the simulator behind the proxy, and notes each marked command that reaches it. */
export class Witness {
  readonly receipts: Receipt[] = [];
  boots = 0;
  readonly #actions = new Map<number, Action>();
  readonly #received = new Set<number>();
  #simulator: Awaited<ReturnType<Stage["boot"]>> | undefined;

  constructor(
    private readonly stage: Stage,
    private readonly proxy: FaultProxy,
    private readonly random: Random,
  ) {}

  /** Returns the action's marks. */
  expect(action: Action): number[] {
    const marks = marksIn(JSON.stringify(action.args));
    for (const mark of marks) this.#actions.set(mark, action);
    return marks;
  }

  hasReceived(mark: number): boolean {
    return this.#received.has(mark);
  }

  async switchOn(): Promise<void> {
    if (this.#simulator) return;
    this.#simulator = await this.stage.boot((text) => this.#note(text), this.random);
    this.proxy.target = this.#simulator.port;
    this.boots++;
  }

  async switchOff(): Promise<void> {
    const simulator = this.#simulator;
    this.#simulator = undefined;
    this.proxy.target = undefined;
    await simulator?.stop();
  }

  #note(text: string): void {
    for (const mark of marksIn(text)) {
      const receipt = { mark, text, tookHold: false };
      this.receipts.push(receipt);
      this.#received.add(mark);
      // By then the simulator has carried the command out.
      queueMicrotask(() => {
        receipt.tookHold = marksIn(String(this.#actions.get(mark)?.held?.())).includes(mark);
      });
    }
  }
}
