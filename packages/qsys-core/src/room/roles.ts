import type { ControlValue } from "@cuewire/qrc";
import {
  type ControlState,
  isMeter,
  isScriptInternal,
  isSecret,
  kindOf,
  ROUTER_BUTTON,
  readsAsNumber,
  readsAsToggle,
  valueAs,
} from "../controls.js";
import type { Block } from "./survey.js";

export const CONTROL_KINDS = ["gain", "meter", "boolean", "number", "text", "trigger", "status"] as const;
export type ControlKind = (typeof CONTROL_KINDS)[number];

const STATUS_WORDS = ["ok", "compromised", "fault", "not present", "missing", "initializing"];
const SETTING_TYPES = ["Boolean", "Float", "Integer", "Time", "Text"];
/** Buttons that act while held, and lamps. They claim to be ordinary writable Booleans. */
const MOMENTARY = /^(stepper\.(increase|decrease)|(momentary|led)\.\d+)$/;
const CHANNELS = /^(input\.\d+)?\.?(output\.\d+)?/;

export const CROSSPOINT_GAIN = /^input\.(\d+)\.output\.(\d+)\.gain$/;

function isStatus({ Type, Value, String: text }: ControlState): boolean {
  if (Type !== undefined) return Type === "Status";
  const word = STATUS_WORDS[Number(Value)];
  return word !== undefined && text?.toLowerCase().split(" - ")[0] === word;
}

/** A Named Control has no type, so its kind is a guess from how it reads. */
export function roleOf(control: ControlState): ControlKind {
  if (isStatus(control)) return "status";
  const kind = kindOf(control);
  if (kind === "gain") return isMeter(control) ? "meter" : "gain";
  if (kind !== "untyped") return kind;
  if (readsAsToggle(control)) return "boolean";
  return readsAsNumber(control) ? "number" : "text";
}

export function plainValue(control: ControlState): ControlValue {
  const role = roleOf(control);
  return valueAs(role === "text" || role === "boolean" ? role : "number", control);
}

export const isRouter = ({ Type }: Block): boolean => Type.startsWith("router");

/** Whether it holds a choice that somebody made, as opposed to a measurement, an action or a secret. */
export function isSetting(control: ControlState, block?: Block): boolean {
  const { Name, Type, Direction = "Read/Write" } = control;
  if (Direction !== "Read/Write" || (Type !== undefined && !SETTING_TYPES.includes(Type))) return false;
  if (["meter", "status"].includes(roleOf(control)) || isScriptInternal(control) || isSecret(control)) return false;
  if (!block) return true;
  // Its `load.state.N` is a writable Integer, and writing one might recall a snapshot.
  if (block.Type === "snapshot_controller") return Name === "ramp.time";
  // A router's buttons only mirror its `select.N`.
  return !MOMENTARY.test(Name) && !(block.Type === "router_with_output" && ROUTER_BUTTON.test(Name));
}

/** Gives the labels of the mixer channels that a control belongs to, such as "Lectern > Hall". */
export function channelLabels({ Controls }: Pick<Block, "Controls">): (controlName: string) => string | undefined {
  const labels = new Map<string | undefined, string>();
  for (const { Name, String: text } of Controls) {
    // A channel's label is its number until somebody names it.
    if (Name.endsWith(".label") && text && !/^\d+$/.test(text)) labels.set(Name.slice(0, -".label".length), text);
  }
  if (labels.size === 0) return () => undefined;
  return (controlName) => {
    const [, input, output] = CHANNELS.exec(controlName) ?? [];
    const [from, to] = [labels.get(input), labels.get(output)];
    return from && to ? `${from} > ${to}` : (from ?? to);
  };
}
