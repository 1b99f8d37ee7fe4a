export { CallError, type CallErrorOptions } from "./call-error.js";
export {
  type Change,
  type Outcome,
  type PlannedCommand,
  type StepOutcome,
  type StepResult,
  type SuccessOutcome,
  succeeded,
} from "./command.js";
export { EFFECTS, type Effect, highestEffect, MODES, type Mode, strictestMode } from "./effects.js";
export { matchesGlob, type RuleList, type RuleMatch, type VenueRules, type VenueSection } from "./venue-rules.js";
