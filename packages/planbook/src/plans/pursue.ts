import type { Outcome } from "@cuewire/safety-core";
import * as z from "zod";
import { type Step, stepSchema } from "./step.js";

const DEFAULT_ROUNDS = 5;

/** The fields of a server's result that decide what happens next. */
export interface RoundResult {
  ok: boolean;
  outcome?: Outcome | undefined;
  /** Each command's outcome, on a batch that did not wholly succeed. */
  steps?: readonly { outcome: string }[] | undefined;
  blocked?: boolean | undefined;
  code?: string | undefined;
  error?: string | undefined;
  data?: unknown;
}

export interface Round {
  steps: readonly Step[];
  result: RoundResult;
}

/** Proposes the next plan in the light of earlier rounds, or gives undefined when it has nothing more to do. */
export type Planner = (
  goal: string,
  rounds: readonly Round[],
) => Promise<readonly Step[] | undefined> | readonly Step[] | undefined;

export interface PursueOptions {
  planner: Planner;
  /** Previews and runs one plan through the host's policy. */
  run(steps: readonly Step[], goal: string): Promise<RoundResult>;
  /** Default 5. */
  maxRounds?: number;
  signal?: AbortSignal;
}

export interface Pursuit {
  /** `done`: the planner stopped after a plan that succeeded. `needs_person`: policy, a pop-up or an unknown fate. */
  status: "done" | "gave_up" | "needs_person" | "out_of_rounds" | "cancelled";
  rounds: Round[];
}

/** Works towards a goal unattended. The planner may repair a failure, but is never asked for a way round a person. */
export async function pursueGoal(goal: string, options: PursueOptions): Promise<Pursuit> {
  const { planner, run, maxRounds = DEFAULT_ROUNDS, signal } = options;
  const rounds: Round[] = [];
  while (!signal?.aborted) {
    const proposed = await planner(goal, rounds);
    if (signal?.aborted) break;
    if (!proposed) return { status: rounds.at(-1)?.result.ok ? "done" : "gave_up", rounds };
    if (rounds.length >= maxRounds) return { status: "out_of_rounds", rounds };
    const parsed = z.array(stepSchema).safeParse(proposed);
    const result = parsed.success
      ? await run(parsed.data, goal)
      : { ok: false, code: "invalid_plan", error: z.prettifyError(parsed.error) };
    rounds.push({ steps: proposed, result });
    if (needsPerson(result)) return { status: "needs_person", rounds };
  }
  return { status: "cancelled", rounds };
}

const FOR_A_PERSON = new Set(["needs_approval", "unknown", "awaiting_answer"]);
/** Someone else is at the console, or told the plan to stop. */
const INTERVENTIONS = new Set(["cancelled", "locked", "show_changed", "console_changed", "foreign_selection"]);

function needsPerson({ blocked, outcome, steps = [], code }: RoundResult): boolean {
  const outcomes = [outcome ?? "", ...steps.map((step) => step.outcome)];
  return blocked === true || INTERVENTIONS.has(code ?? "") || outcomes.some((each) => FOR_A_PERSON.has(each));
}
