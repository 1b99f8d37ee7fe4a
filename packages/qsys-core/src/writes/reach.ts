import { type ControlState, dotted, RECALL, ROUTER_BUTTON, ROUTER_CHOICE } from "../controls.js";
import type { ControlWrite } from "./command.js";

/** The other controls of a component that a write acts on, by name, so that a rule for one holds through the rest. */
export interface Reach {
  surely: string[];
  perhaps: string[];
}

const GAIN_SWITCH = /(?<=^|\.)(bypass|stepper\.(increase|decrease))(?=\.|$)/;
const RECALL_STEP = /^load\.(next|prev)$/;

/** For a bypass or a stepper's button: which of them it is, and the name of the gain that it stands beside. */
export function gainSwitch({ Component, Name }: ControlState): { action: string; gain: string } | undefined {
  const name = dotted(Name);
  const action = Component === undefined ? undefined : GAIN_SWITCH.exec(name)?.[0];
  return action === undefined ? undefined : { action, gain: name.replace(GAIN_SWITCH, "gain") };
}

/** `names` are all the controls of the component. */
export function reachOf(writes: readonly ControlWrite[], names: readonly string[]): Reach {
  const acted = new Set<string>();
  const routed = new Set<string | undefined>();
  const recalled = new Set<string | undefined>();
  let isBypassed = false;
  let isStepped = false;
  for (const { before, value } of writes) {
    const name = dotted(before.Name);
    const [chosen, pressed, recall] = [ROUTER_CHOICE, ROUTER_BUTTON, RECALL].map((form) => form.exec(name)?.[1]);
    const gain = gainSwitch(before)?.gain;
    if (gain) acted.add(gain);
    if (chosen) acted.add(`output.${chosen}.input.${value}.select`);
    if (pressed) acted.add(`select.${pressed}`);
    if (chosen ?? pressed) routed.add(chosen ?? pressed);
    if (recall) recalled.add(recall);
    isBypassed ||= name === "bypass";
    isStepped ||= RECALL_STEP.test(name);
  }
  if (acted.size + recalled.size === 0 && !isStepped) return { surely: [], perhaps: [] };
  const written = new Set(writes.map(({ before }) => before.Name));
  const others = (test: (name: string) => boolean): string[] =>
    names.filter((name) => !written.has(name) && test(dotted(name)));
  return {
    surely: others((name) => acted.has(name) || recalled.has(RECALL.exec(name)?.[1])),
    perhaps: others(
      (name) => isBypassed || routed.has(ROUTER_BUTTON.exec(name)?.[1]) || (isStepped && RECALL.test(name)),
    ),
  };
}
