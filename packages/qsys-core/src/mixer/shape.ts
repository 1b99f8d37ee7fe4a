import { CallError } from "@cuewire/safety-core";
import type { ControlState } from "../controls.js";
import type { CoreReader } from "../core/reader.js";

export type ChannelKind = "input" | "output" | "cue";

export interface MixerShape extends Record<ChannelKind, number[]> {
  /** The controls' names and ranges. Their values may be old. */
  layout: Map<string, ControlState>;
  hasStereo: boolean;
  property(name: string): string | undefined;
}

/** The channel numbers that control names hold, and those that the mixer's size implies. */
function channelsOf(kind: ChannelKind, names: Iterable<string>, count: number): number[] {
  const channels = new Set(Array.from({ length: count }, (_, index) => index + 1));
  const numbered = new RegExp(`(?:^|\\.)${kind}\\.(\\d+)\\.`);
  for (const name of names) channels.add(Number(numbered.exec(name)?.[1] ?? 0));
  channels.delete(0);
  return [...channels].sort((first, second) => first - second);
}

export async function mixerShape(reader: CoreReader, name: string): Promise<MixerShape> {
  const { Type, Properties = [] } = await reader.component(name);
  if (!/mix|matrix/i.test(Type)) {
    const fix = "Use qsys_get_component_controls and qsys_set_component.";
    throw new CallError("not_a_mixer", `"${name}" is a ${Type}, not a mixer. ${fix}`);
  }
  const layout = await reader.layout(name);
  const property = (wanted: string): string | undefined =>
    Properties.find(({ Name }) => Name === wanted)?.Value.toString();
  const count = (wanted: string): number => Number(property(wanted)) || 0;
  return reader.remember(`shape of ${name}`, async () => ({
    input: channelsOf("input", layout.keys(), count("n_inputs")),
    output: channelsOf("output", layout.keys(), count("n_outputs")),
    cue: channelsOf("cue", layout.keys(), count("n_cues")),
    layout,
    hasStereo: count("n_stereo_inputs") + count("n_stereo_outputs") > 0,
    property,
  }));
}
