import {
  type ApprovalSubject,
  CallError,
  type ConsoleIdentity,
  fingerprint,
  type Judgement,
  type Venue,
} from "@cuewire/safety-core";
import { describeSubject } from "../approval-text.js";
import { operatorCommand } from "../invocation.js";
import { failure, fateOf, messageOf, type ToolResult } from "../result.js";
import type { ConsoleTypes, Plan, ToolContext, WriteTool } from "../tool.js";
import { createContext } from "./context.js";
import { checkPlan, judgePlan, pressWindowOf } from "./judgement.js";
import { conclude, type Ending, explainOutcome } from "./outcome.js";
import type { WriteQueue } from "./queue.js";
import { cancelled, sendBatch } from "./send.js";
import type { Caller, Services } from "./services.js";
import { WriteRecord } from "./write-record.js";

const LATE_MS = 2000;
const REASONS_SHOWN = 5;

export interface WriteRequest<Types extends ConsoleTypes> {
  tool: WriteTool<Types>;
  args: Record<string, unknown>;
  isStop: boolean;
  caller: Caller;
  signal: AbortSignal;
  warnings: Set<string>;
  queue: WriteQueue;
  cancelWrites(): void;
}

interface Judged<Types extends ConsoleTypes> {
  plan: Plan<Types>;
  context: ToolContext<Types>;
  venue: Venue<Types["venue"]>;
  identity: ConsoleIdentity;
  judgement: Judgement;
}

/** A person's yes in the client, good for one attempt at the same commands. */
interface Consent {
  fingerprint: string;
  approver: string;
}

const late = (): CallError =>
  new CallError(
    "too_late",
    "This waited over two seconds for its turn or the link, and a late cue is a wrong one. Call again if it is still wanted.",
    {
      unavailable: true,
    },
  );

/** How a write ends when it fails before anything is sent. */
export function unsent(error: unknown): Ending["result"] {
  const result = failure(error);
  const unavailable =
    error instanceof CallError ? error.unavailable : Boolean(fateOf(error)) || result.code === "cancelled";
  const outcome = unavailable ? "not_sent" : "refused";
  return { ...result, outcome, error: explainOutcome(result.error ?? "", outcome) };
}

/** One call of a write tool: plan, judge, approve, journal the intent, send, read back, journal the outcome. */
export class WriteCall<Types extends ConsoleTypes> {
  readonly #record: WriteRecord<Types>;

  constructor(
    private readonly services: Services<Types>,
    private readonly request: WriteRequest<Types>,
  ) {
    this.#record = new WriteRecord(services, request.tool, request.warnings);
  }

  async dryRun(): Promise<ToolResult> {
    try {
      const { plan, judgement } = await this.#planAndJudge(Date.now());
      const { verdict, reasons } = judgement;
      const commands = plan.commands.map(({ text }) => text);
      return {
        ok: true,
        outcome: "planned",
        commands,
        verdict,
        ...(reasons.length > 0 && { reasons }),
        data: plan.preview,
      };
    } catch (error) {
      return unsent(error);
    }
  }

  async run(): Promise<ToolResult> {
    let ending: Ending;
    try {
      const first = await this.#takeTurn();
      ending = "result" in first ? first : await this.#seekApproval(first);
      if (ending.follow) ending = await ending.follow();
    } catch (error) {
      ending = { result: { data: this.#record.plan?.preview, ...unsent(error) } };
    }
    const commands = this.#record.plan?.commands.map(({ text }) => text) ?? [];
    const onlyRead = this.request.tool.isRead?.(this.request.args);
    return { ...ending.result, commands, journal_id: onlyRead ? undefined : this.#record.saveEnding(ending) };
  }

  /** Waits for a person outside the queue, then rejoins it at the back. */
  async #seekApproval(subject: ApprovalSubject): Promise<Ending> {
    const { caller, signal } = this.request;
    const { person } = caller;
    const agreed = await person?.ask(this.services.mask(describeSubject(subject)), signal).catch(() => false);
    if (signal.aborted) throw cancelled(signal);
    if (!person || !agreed) return this.#fileRequest(subject, person ? "It was not approved when asked. " : "");
    const second = await this.#takeTurn({ fingerprint: fingerprint(subject), approver: person.approver });
    return "result" in second
      ? second
      : this.#fileRequest(second, "The console or the commands changed after it was approved. ");
  }

  #fileRequest(subject: ApprovalSubject, preface: string): Ending {
    const { approvals, runtime } = this.services;
    const why = `${preface}A person must approve this. ${summarise(subject.reasons)} Nothing was sent.`;
    const result = {
      ok: false,
      outcome: "needs_approval",
      code: "needs_approval",
      blocked: true,
      data: this.#record.plan?.preview,
    } as const;
    try {
      const approval = approvals.request(subject, this.services.mask);
      const command = operatorCommand(runtime.home, "approve", approval.id);
      const where = this.request.caller.onApprovalFiled?.(approval) ?? "on the dashboard if they have it open";
      const error = `${why} Ask the operator to approve it ${where}, or to run \`${command}\` in a terminal, then make the same call again.`;
      return { result: { ...result, error, approval: { id: approval.id, expires: approval.expires, command } } };
    } catch (error) {
      return {
        result: { ...result, error: `${why} The request could not be filed for the operator (${messageOf(error)}).` },
      };
    }
  }

  /** Ends the call, or returns what a person must approve. */
  async #takeTurn(consent?: Consent): Promise<Ending | ApprovalSubject> {
    const { tool, args, isStop, queue, signal } = this.request;
    const arrivedAt = Date.now();
    if (isStop || tool.isRead?.(args)) return this.#attempt(arrivedAt, consent);
    const release = await queue.turn(signal, tool.effect === "live" ? LATE_MS : undefined);
    if (!release) throw signal.aborted ? cancelled(signal) : late();
    try {
      return await this.#attempt(arrivedAt, consent);
    } finally {
      release();
    }
  }

  async #attempt(arrivedAt: number, consent: Consent | undefined): Promise<Ending | ApprovalSubject> {
    const { tool, isStop, signal } = this.request;
    const queuedMs = Date.now() - arrivedAt;
    const judged = await this.#planAndJudge(arrivedAt);
    const { plan, judgement } = judged;
    if (judgement.verdict === "refuse") {
      throw new CallError(judgement.code ?? "refused", summarise(judgement.reasons), { blocked: true });
    }
    const show = isStop || plan.commands.length === 0 ? undefined : (await this.services.opened.driver.prepare()).show;
    const identity = { ...judged.identity, show };
    this.#record.identity = identity;
    if (signal.aborted) throw cancelled(signal);
    if (!isStop && isLate(plan, queuedMs, Date.now() - arrivedAt)) throw late();

    const subject = { ...identity, tool: tool.name, commands: plan.commands, reasons: judgement.reasons };
    if (judgement.verdict === "ask") {
      this.#record.approver = this.#useApproval(subject, consent);
      if (this.#record.approver === undefined) return subject;
    } else if (!isStop) {
      if (judgement.byArming) this.#record.approver = "armed";
      this.#withdraw(subject);
    }
    return this.#send({ ...judged, identity }, arrivedAt);
  }

  #useApproval(subject: ApprovalSubject, consent: Consent | undefined): string | undefined {
    if (consent?.fingerprint !== fingerprint(subject)) return this.services.approvals.consume(subject)?.approver;
    this.#withdraw(subject);
    return consent.approver;
  }

  /** An approval that was not needed after all must not be left over for a second run of the same commands. */
  #withdraw(subject: ApprovalSubject): void {
    try {
      this.services.approvals.withdraw(subject);
    } catch {
      // What cannot be listed cannot be used either.
    }
  }

  async #send({ plan, context, venue, identity }: Judged<Types>, arrivedAt: number): Promise<Ending> {
    const { isStop, cancelWrites } = this.request;
    if (isStop && plan.cancelsWrites) cancelWrites();
    if (!this.#record.saveIntent() && plan.needsJournal) {
      throw new CallError("journal_unwritable", "This runs only when the journal can record it.", {
        unavailable: true,
      });
    }
    const batch = { plan, identity, context, isStop, arrivedAt, pressWindowMs: pressWindowOf(venue) };
    return conclude(plan, await sendBatch(this.services, batch), context.warn);
  }

  async #planAndJudge(arrivedAt: number): Promise<Judged<Types>> {
    const { services } = this;
    const { tool, args, isStop, caller, signal, warnings } = this.request;
    const venue = await services.venueFile.read();
    const address = services.address();
    const context = createContext(services, { venue, signal, progress: caller.progress, warnings });
    for (const warning of venue.warnings) warnings.add(warning);
    const plan = await tool.plan(args, context);
    checkPlan(tool, plan, isStop ? "stop" : tool.isRead?.(args) ? "read" : tool.effect);
    if (!isStop && services.address() !== address) {
      throw new CallError("console_changed", `The server left ${address} while this was being planned.`, {
        unavailable: true,
      });
    }
    const identity = { console: services.console, address };
    const judgement = judgePlan(services, plan, venue, identity, arrivedAt);
    Object.assign(this.#record, { plan, verdict: judgement.verdict });
    return { plan, context, venue, identity, judgement };
  }
}

/** Anything live is late after two seconds in the queue; a Go also when the time went on opening the link. */
function isLate<Types extends ConsoleTypes>({ commands }: Plan<Types>, queuedMs: number, waitedMs: number): boolean {
  if (commands[0]?.press !== undefined) return waitedMs > LATE_MS;
  return queuedMs > LATE_MS && commands.some(({ effect, press }) => effect === "live" || press !== undefined);
}

function summarise(reasons: readonly string[]): string {
  const more = reasons.length > REASONS_SHOWN ? ` There are ${reasons.length - REASONS_SHOWN} more such reasons.` : "";
  return reasons.slice(0, REASONS_SHOWN).join(" ") + more;
}
