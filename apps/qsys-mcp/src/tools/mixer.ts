import { planSetMixer, readMixer } from "@cuewire/qsys-core";
import { page, paging } from "@cuewire/server-kit";
import * as z from "zod";
import { component, controlValue, nameOrNumber, ramp, readTool, writeTool } from "./arguments.js";

const selector = nameOrNumber.optional();

export const mixerTools = [
  readTool({
    name: "qsys_get_mixer",
    description:
      "A mixer as a grid: each output, cue and input with label, gain in dB, mute and solo. An input's `open` gives the gain of each open crosspoint, by output.",
    input: {
      name: component,
      inputs: selector.describe('Only these, such as "1-8 !3".'),
      outputs: selector.describe("Only these outputs."),
      ...paging,
    },
    run: async (args, { reader }) =>
      page(await readMixer(reader, args.name, args), args, (strips) => ({
        Name: args.name,
        outputs: strips.filter(({ output }) => output),
        cues: strips.filter(({ cue }) => cue),
        inputs: strips.filter(({ input }) => input),
      })),
  }),

  writeTool({
    name: "qsys_set_mixer",
    description:
      "Set many mixer channels at once, and read them back. Give inputs (gain, mute, solo), outputs or cues (gain, mute), inputs and outputs for crosspoints (gain, mute, solo, delay), or inputs and cues (enable, afl).",
    effect: "live",
    input: {
      name: component,
      inputs: selector.describe('Channels from 1, such as "3", "1-8 !3" or "*".'),
      outputs: selector.describe("Written like inputs."),
      cues: selector.describe("Cue buses, written like inputs."),
      op: z.enum(["gain", "mute", "solo", "delay", "enable", "afl"]).describe("What to set."),
      value: controlValue.describe("dB for gain, seconds for delay, else true or false."),
      ramp,
    },
    plan: (args, { reader }) => planSetMixer(reader, args),
  }),
];
