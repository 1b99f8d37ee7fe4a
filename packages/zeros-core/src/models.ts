export type Model = "flx" | "flx-s24" | "flx-s48" | "zeros-server";

/** As their users report. The last playback of the larger desks is not known. */
export const MODEL_FACTS: Record<Model, { title: string; lastPlayback?: number; userMacros: boolean }> = {
  flx: { title: "FLX", userMacros: true },
  "flx-s24": { title: "FLX S24", lastPlayback: 48, userMacros: false },
  "flx-s48": { title: "FLX S48", lastPlayback: 96, userMacros: false },
  "zeros-server": { title: "ZerOS Server", userMacros: true },
};

/** What an operator of this model should know before relying on a macro. */
export function macroWarning(model: Model | undefined): string | undefined {
  if (!model || MODEL_FACTS[model].userMacros) return undefined;
  return `${MODEL_FACTS[model].title} desks are reported to have no user macros, so a macro may do nothing. A cue that triggers playbacks can take its place.`;
}
