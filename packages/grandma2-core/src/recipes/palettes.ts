import type { Fixture } from "../show/patch.js";
import type { Draft } from "./draft.js";
import type { Family } from "./rig.js";

type Levels = readonly number[];

/** Red, green and blue, in percent. */
export const COLOURS: Readonly<Record<string, Levels>> = {
  White: [100, 100, 100],
  Red: [100, 0, 0],
  Amber: [100, 50, 0],
  Yellow: [100, 100, 0],
  Green: [0, 100, 0],
  Cyan: [0, 100, 100],
  Blue: [0, 0, 100],
  Magenta: [100, 0, 100],
};

/** Pan and tilt, in degrees. Where a fixture hangs cannot be read, so these are only places to focus from. */
export const POSITIONS: Readonly<Record<string, Levels>> = {
  Home: [0, 0],
  Front: [0, 45],
  Back: [0, -45],
  Left: [-45, 45],
  Right: [45, 45],
};

const KINDS = {
  color: { type: 4, attributes: ["COLORRGB1", "COLORRGB2", "COLORRGB3"], lack: "no colour mixing" },
  position: { type: 2, attributes: ["PAN", "TILT"], lack: "no pan and tilt" },
} as const;

export interface Palette {
  fixtures: Fixture[];
  presets: { id: string; name: string }[];
}

/** Fully saturated colours, evenly spaced from red. */
export function hueWheel(count: number): Record<string, Levels> {
  const hues = Array.from({ length: count }, (_, index) => Math.round((360 * index) / count));
  const level = (hue: number, peak: number): number => {
    const distance = Math.abs(((hue - peak + 540) % 360) - 180);
    return Math.round(100 * Math.min(1, Math.max(0, 2 - distance / 60)));
  };
  return Object.fromEntries(hues.map((hue) => [`Hue ${hue}`, [0, 120, 240].map((peak) => level(hue, peak))]));
}

/** Stores one preset for each look, for every fixture that has the attributes. */
export async function addPalette(
  draft: Draft,
  rig: readonly Family[],
  kind: keyof typeof KINDS,
  looks: Readonly<Record<string, Levels>>,
  from?: number,
): Promise<Palette> {
  const { type, attributes, lack } = KINDS[kind];
  const able = rig.filter((family) => attributes.every((attribute) => family.attributes.has(attribute)));
  const unable = rig.filter((family) => !able.includes(family)).map((family) => family.name);
  if (unable.length > 0) draft.context.warn(`Left out, as the DMX sheet shows ${lack}: ${unable.join(", ")}.`);
  const palette: Palette = { fixtures: able.flatMap((family) => family.fixtures), presets: [] };
  if (able.length === 0) return palette;
  if (kind === "position") draft.context.warn("The positions are starting points. Focus and update each one.");

  for (const [name, levels] of Object.entries(looks)) {
    const slot = await draft.ensure({ kind: "Preset", within: type, from }, name, (id) =>
      draft.withFixtures(palette.fixtures, () => {
        const values = attributes.map((attribute, index) => ({ name: attribute, value: levels[index] }));
        draft.call("ma2_set_values", { attributes: values });
        draft.call("ma2_store_object", { kind: "preset", preset_type: kind, id, name });
      }),
    );
    palette.presets.push({ id: `${type}.${slot}`, name });
  }
  return palette;
}
