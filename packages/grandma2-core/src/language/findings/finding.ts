import type { Effect } from "@cuewire/safety-core";

/** 0 reads, 1 plays back, 2 uses the programmer and presets, 3 programs, 4 patches and sets up, 5 administers. */
export type ScopeTier = 0 | 1 | 2 | 3 | 4 | 5;

/** One thing that a statement does. The statement's effect is the highest of them. */
export interface Finding {
  effect: Effect;
  tier: ScopeTier;
  reason?: string;
  /** It runs stored lines or code that we cannot see. */
  opaque?: boolean;
  /** The line cannot be read, so it could be any command. */
  unreadable?: boolean;
}

export const unreadable = (reason: string): Finding => ({ effect: "critical", tier: 5, reason, unreadable: true });
