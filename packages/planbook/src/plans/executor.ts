import type { PlannedCommand, StepResult } from "@cuewire/safety-core";
import type { Step } from "./step.js";

/** Commands for the host to judge and send in order, with the hooks that it must call while it does. */
export interface Batch<Command extends PlannedCommand> {
  commands: readonly Command[];
  /** Nothing may be sent unless the host's journal has recorded the intent. */
  needsJournal?: boolean;
  preview?: unknown;
  /** Throwing stops the batch with that command unsent. */
  beforeCommand?(index: number): Promise<void> | void;
  afterCommand?(index: number, step: StepResult): Promise<void> | void;
  /** Called last. `steps` ends at the first failure. */
  conclude?(steps: readonly StepResult[]): Promise<Partial<StepResult>> | Partial<StepResult>;
}

/** Keeps an eye on something that commands share, such as a selection, through a run. */
export interface Watch<Command extends PlannedCommand> {
  /** Throws to stop the run before this command. */
  before(command: Command): Promise<void>;
  /** Gives the JSON that a resumed run's watch starts from. */
  after(command: Command): Promise<unknown>;
}

/** All that plans know of a console. It sends no writes: the host does that, with the `Batch` of a run. */
export interface Executor<Command extends PlannedCommand> {
  /** Where commands go, and the show that is loaded there now. */
  identity(): Promise<{ address: string; show?: string | undefined }>;
  /** Whether this tool only reads. Throws for a tool that a plan cannot call. */
  isRead(tool: string): boolean;
  /** Throws unless a check's arguments are sound. */
  validateRead(step: Step): void;
  read(step: Step): Promise<unknown>;
  /** Works out a write's commands as they would be once `earlier` had run. */
  plan(step: Step, earlier: readonly Command[]): Promise<Batch<Command>>;
  /** Plans exactly those of a step's commands that stand at `positions`. The others have run, or are skipped. */
  planRest(
    step: Step & { commands: readonly string[] },
    positions: readonly number[],
    earlier: readonly Command[],
  ): Promise<Batch<Command>>;
  /** Where in `following` the commands stand that build on one of unknown fate. A resumed run skips them. */
  dependents?(unknown: string, following: readonly string[]): readonly number[];
  watch?(commands: readonly Command[], state: unknown): Watch<Command>;
}
