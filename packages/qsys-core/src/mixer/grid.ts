import { isAtFloor, round } from "../controls.js";
import type { CoreReader } from "../core/reader.js";
import { selectChannels } from "./selector.js";
import { type ChannelKind, mixerShape } from "./shape.js";

/** One input, output or cue. A field is absent where the mixer has no such control. */
export interface MixerStrip extends Partial<Record<ChannelKind, number>> {
  label?: string | undefined;
  gain?: number | undefined;
  mute?: boolean | undefined;
  solo?: boolean | undefined;
  /** On an input: the gain in dB of each crosspoint that is neither at the floor nor muted, by output. */
  open?: Record<number, number> | undefined;
  /** On an input: the outputs whose crosspoint is muted. */
  muted_to?: number[] | undefined;
}

/** A mixer as it is now: its outputs, its cues, then its inputs. The selectors narrow it. */
export async function readMixer(
  reader: CoreReader,
  name: string,
  only: { inputs?: string | undefined; outputs?: string | undefined } = {},
): Promise<MixerStrip[]> {
  const shape = await mixerShape(reader, name);
  const inputs = only.inputs === undefined ? shape.input : selectChannels(only.inputs, shape.input, "input");
  const outputs = only.outputs === undefined ? shape.output : selectChannels(only.outputs, shape.output, "output");
  const controls = new Map((await reader.describe(name)).map((control) => [control.Name, control]));
  const isOn = (control: string): boolean | undefined =>
    controls.has(control) ? Boolean(controls.get(control)?.Value) : undefined;
  const level = (control: string): number | undefined =>
    controls.has(control) ? round(Number(controls.get(control)?.Value), 2) : undefined;

  const strip = (kind: ChannelKind, channel: number): MixerStrip => ({
    [kind]: channel,
    label: controls.get(`${kind}.${channel}.label`)?.String,
    gain: level(`${kind}.${channel}.gain`),
    mute: isOn(`${kind}.${channel}.mute`),
    solo: isOn(`${kind}.${channel}.solo`),
  });
  const crosspoints = (input: number): MixerStrip => {
    const prefix = (output: number): string => `input.${input}.output.${output}`;
    const faders = outputs.flatMap((output) => {
      const fader = controls.get(`${prefix(output)}.gain`);
      return fader ? [{ output, fader }] : [];
    });
    const muted = outputs.filter((output) => isOn(`${prefix(output)}.mute`));
    const open = faders
      .filter(({ output, fader }) => !isAtFloor(fader) && !muted.includes(output))
      .map(({ output, fader }) => [output, level(fader.Name)]);
    return {
      open: faders.length > 0 ? Object.fromEntries(open) : undefined,
      muted_to: muted.length > 0 ? muted : undefined,
    };
  };
  return [
    ...outputs.map((output) => strip("output", output)),
    ...shape.cue.map((cue) => strip("cue", cue)),
    ...inputs.map((input) => ({ ...strip("input", input), ...crosspoints(input) })),
  ];
}
