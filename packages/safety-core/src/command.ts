import type { Effect } from "./effects.js";

/** One command for a console, as policy sees it. Each console extends this with what it needs to send it. */
export interface PlannedCommand {
  /** Exactly what will be sent, with any password masked. A person approves this text, and the journal keeps it. */
  text: string;
  effect: Effect;
  /** What the command names, in the words of the console's venue rules. */
  targets: readonly string[];
  /** Why it has this effect, or what it will overwrite or delete. Shown to whoever is asked. */
  reason?: string;
  /** What `text` masks. An approval covers it, and it is never shown or stored. */
  masked?: string;
  /** Set on a Go or a macro, the same for every spelling of it: two calls with one key are a double press. */
  press?: string;
  /** Set on any other write that adds to what is there, such as a delta: repeating it after an `unknown` asks. */
  relative?: string;
  /**
   * Set where a Go names a playback and could have left that to the console: the `press` or `relative` that it would
   * then have. Which playback is current cannot be seen, so each of the two counts as a repeat of the other.
   */
  keyIfUnnamed?: string;
  /** Its effect is high only because we cannot see inside it, so the venue's `allow` can vouch for it as `live`. */
  opaque?: boolean;
  /** Part of it can run although the console rejects it, so a repeat after `rejected` is treated as after `unknown`. */
  mayRunInPart?: boolean;
  /** Why a person must approve it in every mode, armed or not. */
  alwaysAsk?: string;
  /** The operator chose this step as a way to recover, so `protect` and `ask` do not hold it up. */
  recovery?: boolean;
}

export type SuccessOutcome = "sent" | "acknowledged" | "verified";
export type StepOutcome = SuccessOutcome | "not_sent" | "rejected" | "mismatch" | "awaiting_answer" | "unknown";
export type Outcome = StepOutcome | "planned" | "refused" | "needs_approval" | "partial";

/** A value that a write changed. Undo restores `before` if the console still holds `after`. */
export interface Change {
  target: string;
  before: unknown;
  after: unknown;
  /** Whatever else the console needs to find the target again, as JSON. */
  ref?: unknown;
}

/** What became of one command. */
export interface StepResult {
  outcome: StepOutcome;
  data?: unknown;
  /** On a failure: what went wrong and what to do next. */
  error?: string;
  code?: string;
  warnings?: readonly string[];
  changes?: readonly Change[];
}

export const succeeded = (outcome: Outcome): outcome is SuccessOutcome =>
  outcome === "sent" || outcome === "acknowledged" || outcome === "verified";

/** Which console a write is for. Approvals and undo are tied to all of it. */
export interface ConsoleIdentity {
  /** The kind of console: its section of the venue file. */
  console: string;
  address: string;
  /** The loaded show or design, where the protocol can tell. */
  show?: string | undefined;
}
