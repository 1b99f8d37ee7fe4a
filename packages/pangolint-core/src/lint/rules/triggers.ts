import type { Span } from "../../syntax/tree.js";
import type { Facts } from "../facts.js";
import { cite, didYouMean, type Rule } from "../rule.js";
import { alwaysLeaves, labelsNear } from "./flow.js";

/** The labels that trigger commands name. */
function handlers({ invocations }: Facts): { at: Span; name: string }[] {
  return invocations.flatMap(({ command, node, values, form }) => {
    if (!command.flags.includes("label-arg") || !form) return [];
    const [at, name] = [node.args.at(-1), values.at(-1)];
    return at && typeof name === "string" ? [{ at, name }] : [];
  });
}

export const TRIGGER_RULES: Rule[] = [
  {
    code: "trigger-missing-label",
    severity: "warning",
    summary: "A trigger names a label that does not exist.",
    explanation: "The trigger has nowhere to go when it fires.",
    example: 'DefineDmxTrigger 1\nLessThanTrigger 9, "Low"\nexit',
    check(facts, report) {
      for (const { at, name } of handlers(facts)) {
        if (!facts.labels.has(name.toLowerCase()))
          report(at, `There is no label ${cite(name)}.${didYouMean(labelsNear(facts, name))}`);
      }
    },
  },
  {
    code: "trigger-fallthrough",
    severity: "warning",
    summary: "The script falls into a trigger's handler.",
    explanation:
      "A label does not stop the script, so the handler also runs when no trigger has fired. Put `exit` before it.",
    example: 'DefineDmxTrigger 1\nMoreThanTrigger 9, "High"\nHigh:\nStartCue 1, 1',
    check(facts, report) {
      for (const key of new Set(handlers(facts).map(({ name }) => name.toLowerCase()))) {
        const label = facts.labels.get(key);
        const previous = label && facts.steps[label.index - 1];
        if (!label || (previous && alwaysLeaves(previous))) continue;
        report(label.name, "This handler also runs without its trigger. Put `exit` before it.");
      }
    },
  },
  {
    code: "extvalue-define-midi-trigger-default",
    severity: "warning",
    summary: "`ExtValue` does not see a MIDI trigger's value.",
    explanation:
      "In a handler of `DefineMidiTrigger` it always gives its minimum. Use `WaitForMidi`, or a MIDI-to-PangoScript slot.",
    example: 'DefineMidiTrigger 176, 1\nInRangeTrigger 0, 127, "Moved"\nexit\nMoved:\nBrightness ExtValue(0, 100)',
    check(facts, report) {
      const [trigger] = facts.uses("DefineMidiTrigger");
      const fedFrom = facts.uses("WaitForMidi")[0]?.step.index ?? Number.POSITIVE_INFINITY;
      for (const { node, step } of trigger ? facts.uses("ExtValue") : []) {
        if (step.index < (trigger?.step.index ?? 0) || step.index > fedFrom) continue;
        report(node, "After `DefineMidiTrigger`, this always gives its minimum.");
      }
    },
  },
];
