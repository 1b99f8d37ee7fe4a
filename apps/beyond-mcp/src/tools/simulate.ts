import { type SimulationOptions, simulate } from "@cuewire/pangolint-core";
import { page, paging } from "@cuewire/server-kit";
import * as z from "zod";
import { readTool } from "../types.js";
import { scriptText } from "./arguments.js";

const byte = z.int().min(0).max(255);

const event = z.strictObject({
  atMs: z.number().min(0).describe("When, in ms from the start."),
  type: z.enum(["midi", "dmx", "beat", "event"]).describe("Which of the fields below apply."),
  status: byte.optional().describe("midi: status byte."),
  data1: byte.optional().describe("midi: note or controller."),
  data2: byte.optional().describe("midi: value."),
  channel: z.int().min(1).optional().describe("dmx: channel, from 1."),
  value: byte.optional().describe("dmx: level."),
  source: z.enum(["timer", "manual", "audio"]).optional().describe("beat: its source."),
  name: z.string().optional().describe("event: for WaitForEvent."),
});

const startingValue = z.strictObject({
  name: z.string().max(200).describe("A property path or a variable."),
  value: z.union([z.number(), z.string()]).describe("Its value at the start."),
});

export const simulateScript = readTool({
  name: "simulateScript",
  description:
    "Runs PangoScript offline in virtual time, with labels, loops, waits and triggers. Returns what it would do, in order and with times, the final values, and hazards. null is a value that cannot be known. ended says whether it ran to its end.",
  input: {
    text: scriptText,
    values: z.array(startingValue).max(1000).optional().describe("Starting values."),
    events: z.array(event).max(1000).optional().describe("Timed input."),
    midi: z.array(byte).length(3).optional().describe("The MIDI message that started the script, as three bytes."),
    entryLabel: z.string().max(200).optional().describe("Start at this label."),
    startTime: z.string().max(20).optional().describe("Time of day at the start, HH:MM[:SS]."),
    maxSteps: z.int().min(1).optional().describe("Stop after this many statements."),
    maxTimeMs: z.number().min(0).optional().describe("Stop at this virtual time, in ms."),
    ...paging,
  },
  run({ text, values = [], offset, limit, ...options }) {
    const starting = (isPath: boolean): Record<string, number | string> =>
      Object.fromEntries(
        values.filter(({ name }) => name.includes(".") === isPath).map(({ name, value }) => [name, value]),
      );
    // The interpreter checks that each event has the fields of its type.
    const inputs = { ...options, properties: starting(true), variables: starting(false) } as SimulationOptions;
    const { trace, ...outcome } = simulate(text, inputs);
    return page(trace, { offset, limit }, (items) => ({ ...outcome, trace: items }));
  },
});
