import type { Ma2Command } from "../language/classify.js";
import type { ScopeTier } from "../language/findings/finding.js";

const TIER_WORK = [
  "reading",
  "playback",
  "the programmer and presets",
  "cues, sequences, groups, macros and effects",
  "the patch and setup",
  "users, show files, the system and lines that cannot be read",
] as const;

/** Why a command lies outside the operator's `GMA_SCOPE`, if it does. No scope restricts nothing. */
export function outOfScope(command: Ma2Command, scope: ScopeTier | undefined): string | undefined {
  if (scope === undefined || command.tier <= scope) return undefined;
  return `\`${command.text}\` needs tier:${command.tier} (${TIER_WORK[command.tier]}), and the operator set GMA_SCOPE to tier:${scope}.`;
}
