import { CallError } from "@cuewire/safety-core";
import type { CueValue, ExportedCue, ShowExport } from "./parse-export.js";

/** A value with the cue that stores it, and the cue that starts its effect. */
export type SourcedValue = CueValue & { cue: string; effect_cue?: string | undefined };

export interface CueDifference {
  fixture: string;
  attribute: string;
  /** Null where that cue leaves the attribute alone. */
  from: Partial<SourcedValue> | null;
  to: Partial<SourcedValue> | null;
}

const keyOf = ({ fixture, attribute }: CueValue): string => `${fixture} ${attribute}`;

/** A value and an effect track apart: storing one leaves the other as it was, and only a stomp ends an effect. */
function layered(stored: SourcedValue, before: SourcedValue = stored): SourcedValue {
  const { value, preset, cue } = stored.value === undefined && !stored.preset ? before : stored;
  const top = stored.effect === undefined ? before : stored;
  const running = top.effect !== undefined && top.effect !== "Stomp" ? top : undefined;
  const effect_cue = running && (running.effect_cue ?? running.cue);
  return {
    ...stored,
    value,
    preset,
    cue,
    effect: running?.effect,
    effect_presets: running?.effect_presets,
    effect_cue,
  };
}

/** What a sequence holds on reaching a cue: with `tracking`, also all that earlier cues stored and did not release. */
export function cueState(cues: readonly ExportedCue[], number: number | string, tracking: boolean): SourcedValue[] {
  const position = cues.findIndex((cue) => Number(cue.number) === Number(number));
  if (position < 0) {
    throw new CallError("cue_not_found", `The sequence has no cue ${number}.`, {
      data: { cues: cues.slice(0, 200).map((cue) => cue.number) },
    });
  }
  const state = new Map<string, SourcedValue>();
  for (const cue of cues.slice(tracking ? 0 : position, position + 1)) {
    for (const stored of cue.values) {
      const key = keyOf(stored);
      if (stored.value === "Release") state.delete(key);
      else state.set(key, layered({ ...stored, cue: cue.number }, state.get(key)));
    }
  }
  return [...state.values()];
}

/** The attributes whose value, preset or effect differs between two states. */
export function diffCueStates(from: readonly SourcedValue[], to: readonly SourcedValue[]): CueDifference[] {
  const before = new Map(from.map((value) => [keyOf(value), value]));
  const after = new Map(to.map((value) => [keyOf(value), value]));
  const look = (side: SourcedValue | undefined): Partial<SourcedValue> | null =>
    side ? { value: side.value, preset: side.preset, effect: side.effect, cue: side.cue } : null;
  return [...new Map([...before, ...after])].flatMap(([key, { fixture, attribute }]) => {
    const [first, second] = [before.get(key), after.get(key)];
    const same = (["value", "preset", "effect"] as const).every((field) => first?.[field] === second?.[field]);
    return same ? [] : { fixture, attribute, from: look(first), to: look(second) };
  });
}

export interface PresetUse {
  preset: string;
  sequence: number;
  cue: string;
  cue_name?: string | undefined;
  fixtures: number;
}

/** Every cue that refers to a preset, once for each preset. */
export function presetUses(sequences: ShowExport["sequences"]): PresetUse[] {
  return sequences.flatMap(({ id, cues }) =>
    cues.flatMap((cue) => {
      const users = new Map<string, Set<string>>();
      for (const { preset, effect_presets = [], fixture } of cue.values) {
        for (const used of preset ? [preset, ...effect_presets] : effect_presets) {
          users.set(used, (users.get(used) ?? new Set<string>()).add(fixture));
        }
      }
      return [...users].map(([preset, { size }]) => ({
        preset,
        sequence: id,
        cue: cue.number,
        cue_name: cue.name,
        fixtures: size,
      }));
    }),
  );
}
