import {
  CallError,
  type ConsoleIdentity,
  type EndAttempt,
  type PlannedCommand,
  type StepResult,
  succeeded,
} from "@cuewire/safety-core";
import { codeOf, failure, fateOf, messageOf, sentence } from "../result.js";
import type { ConsoleTypes, Plan, ToolContext } from "../tool.js";
import type { Services } from "./services.js";

/** A plan that policy has let through. */
export interface Batch<Types extends ConsoleTypes> {
  plan: Plan<Types>;
  identity: ConsoleIdentity;
  context: ToolContext<Types>;
  isStop: boolean;
  arrivedAt: number;
  pressWindowMs: number;
}

export const doublePress = (windowMs: number): CallError =>
  new CallError(
    "double_press",
    `The same Go or macro went out less than ${windowMs} ms before this call, so this looks like a double press. Call again only if a second one is meant.`,
    { blocked: true },
  );

/** Whether two commands are, or might be, one Go. */
export const isSamePress = (first: PlannedCommand, second: PlannedCommand): boolean =>
  first.press !== undefined &&
  second.press !== undefined &&
  (first.press === second.press || first.press === second.keyIfUnnamed || first.keyIfUnnamed === second.press);

export const cancelled = (signal: AbortSignal): CallError =>
  signal.reason instanceof CallError
    ? signal.reason
    : new CallError("cancelled", "The call was cancelled.", { unavailable: true });

/** Sends each command at most once, in order, and ends at the first that does not succeed. */
export async function sendBatch<Types extends ConsoleTypes>(
  services: Services<Types>,
  batch: Batch<Types>,
): Promise<StepResult[]> {
  const { driver } = services.opened;
  const { commands } = batch.plan;
  const steps: StepResult[] = [];
  const gone: EndAttempt[] = [];
  const sendAll = async (): Promise<void> => {
    for (const [index, command] of commands.entries()) {
      const step = await sendStep(services, batch, command, index, gone);
      steps.push(step);
      await batch.plan.afterCommand?.(index, step);
      if (!succeeded(step.outcome)) return;
      if (commands.length > 1) batch.context.progress(index + 1, commands.length);
    }
  };
  try {
    await (driver.batch && !batch.isStop ? driver.batch(sendAll) : sendAll());
  } catch (error) {
    const wouldGoOn = steps.length < commands.length && steps.every(({ outcome }) => succeeded(outcome));
    if (wouldGoOn) steps.push(notSent(error));
    else batch.context.warn(`After sending: ${sentence(messageOf(error))}`);
  }
  doubtIfUnheard(batch.context.signal, gone);
  return steps;
}

/** A caller that gives up never hears the result, and may well try again: to it, all that went out is `unknown`. */
function doubtIfUnheard(signal: AbortSignal, gone: readonly EndAttempt[]): void {
  const doubt = (): void => {
    // A call that a stop cancelled still gets its result.
    if (!(signal.reason instanceof CallError)) for (const end of gone) end("unknown");
  };
  if (signal.aborted) doubt();
  else signal.addEventListener("abort", doubt);
}

async function sendStep<Types extends ConsoleTypes>(
  services: Services<Types>,
  { plan, identity, context, isStop, arrivedAt, pressWindowMs }: Batch<Types>,
  command: Types["command"],
  index: number,
  gone: EndAttempt[],
): Promise<StepResult> {
  await plan.beforeCommand?.(index);
  if (context.signal.aborted) return notSent(cancelled(context.signal));
  if (command.effect !== "read" && command.effect !== "stop" && services.lock.isOn()) {
    return notSent(new CallError("locked", "The operator has locked Cuewire."));
  }
  if (!isStop && services.address() !== identity.address) {
    return notSent(new CallError("console_changed", `The server is no longer connected to ${identity.address}.`));
  }
  // One call may press the same Go twice on purpose.
  const ownRepeat =
    command.press !== undefined && plan.commands.slice(0, index).some((earlier) => isSamePress(earlier, command));
  const end = services.repeats.begin(identity, command, arrivedAt, ownRepeat || isStop ? 0 : pressWindowMs);
  if (!end) return notSent(doublePress(pressWindowMs));

  let step: StepResult;
  try {
    step = await services.opened.driver.send(command, context.signal);
  } catch (error) {
    const stayedHere = error instanceof CallError || fateOf(error) === "not_sent";
    step = stayedHere ? notSent(error) : { outcome: "unknown", error: messageOf(error), code: codeOf(error) };
  }
  const fate = step.outcome === "rejected" && command.mayRunInPart ? "unknown" : step.outcome;
  end(fate);
  if (fate !== "not_sent" && fate !== "rejected") gone.push(end);
  return step;
}

function notSent(cause: unknown): StepResult {
  const { error, code, data } = failure(cause);
  return { outcome: "not_sent", error, code, data };
}
