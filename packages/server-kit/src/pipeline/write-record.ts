import {
  type ConsoleIdentity,
  highestEffect,
  type JournalIntent,
  type JournalRecord,
  newJournalId,
  type Verdict,
} from "@cuewire/safety-core";
import { messageOf } from "../result.js";
import type { ConsoleTypes, Plan, WriteTool } from "../tool.js";
import type { Ending } from "./outcome.js";
import type { Services } from "./services.js";

/** One call's record in the journal, filled in as the call goes. */
export class WriteRecord<Types extends ConsoleTypes> {
  plan: Plan<Types> | undefined;
  identity: ConsoleIdentity | undefined;
  verdict: Verdict | undefined;
  approver: string | undefined;
  readonly #id = newJournalId();
  readonly #startedAt = new Date();

  constructor(
    private readonly services: Services<Types>,
    private readonly tool: WriteTool<Types>,
    private readonly warnings: Set<string>,
  ) {}

  /** False when the journal could not be written. */
  saveIntent(): boolean {
    return this.#onlyReads() || this.plan?.commands.length === 0 || this.#append(() => this.#intent());
  }

  /** Returns the record's id, when there is a record. */
  saveEnding({ result, changes }: Ending): string | undefined {
    if (this.#onlyReads()) return undefined;
    const record = (): JournalRecord => ({
      ...this.#intent(),
      outcome: result.outcome,
      steps: result.steps?.map(({ outcome }) => outcome),
      code: result.code,
      error: this.services.mask(result.error),
      changes: changes?.length ? this.services.mask(changes) : undefined,
      duration_ms: Date.now() - this.#startedAt.getTime(),
    });
    return this.#append(record) ? this.#id : undefined;
  }

  #onlyReads(): boolean {
    const commands = this.plan?.commands ?? [];
    return commands.length > 0 && commands.every(({ effect }) => effect === "read");
  }

  #intent(): JournalIntent {
    const { console, address, runtime, mask } = this.services;
    const commands = this.plan?.commands ?? [];
    return {
      id: this.#id,
      time: this.#startedAt.toISOString(),
      ...(this.identity ?? { console, address: address() }),
      simulated: runtime.simulated || undefined,
      tool: this.tool.name,
      effect: commands.length > 0 ? highestEffect(commands.map(({ effect }) => effect)) : this.tool.effect,
      commands: commands.map(({ text }) => mask(text)),
      verdict: this.verdict,
      approver: this.approver,
      undoes: this.plan?.undoes,
    };
  }

  #append(entry: () => JournalIntent | JournalRecord): boolean {
    try {
      this.services.journal.append(entry());
      return true;
    } catch (error) {
      this.warnings.add(`The journal could not be written, so this write is not on record (${messageOf(error)}).`);
      return false;
    }
  }
}
