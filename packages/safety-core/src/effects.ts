/** What a command does to the console, mildest first. */
export const EFFECTS = ["read", "stop", "live", "edit", "destructive", "critical"] as const;
export type Effect = (typeof EFFECTS)[number];

/** How much a server may do without asking, strictest first. */
export const MODES = ["read-only", "show", "standard", "admin"] as const;
export type Mode = (typeof MODES)[number];

export function highestEffect(effects: Iterable<Effect>): Effect {
  let highest: Effect = "read";
  for (const effect of effects) if (EFFECTS.indexOf(effect) > EFFECTS.indexOf(highest)) highest = effect;
  return highest;
}

/** The strictest of the modes that were given, or `standard` when none was. */
export function strictestMode(modes: readonly (Mode | undefined)[]): Mode {
  return MODES.find((mode) => modes.includes(mode)) ?? "standard";
}
