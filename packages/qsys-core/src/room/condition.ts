import type { ControlValue } from "@cuewire/qrc";
import { CallError } from "@cuewire/safety-core";
import { type ControlState, isScriptSource, isSecret, sameValue } from "../controls.js";
import { roleOf } from "./roles.js";

const COMPARISON = /^(<=|>=|<|>|=)?\s*([-+]?(?:\d+(?:\.\d*)?|\.\d+))\s*(?:db)?$/;

type Test = (control: ControlState) => boolean;

function numberTest(operator: string, wanted: number): Test {
  return (control) => {
    const role = roleOf(control);
    if (role === "text") return operator === "=" && control.String === String(wanted);
    if (role === "trigger" || (role === "boolean" && operator !== "=")) return false;
    const value = Number(control.Value);
    if (sameValue(value, wanted)) return operator.endsWith("=");
    return operator.startsWith(value < wanted ? "<" : ">");
  };
}

function testFor(wanted: ControlValue): Test {
  if (typeof wanted === "number") return numberTest("=", wanted);
  const text = String(wanted).trim().toLowerCase();
  if (text === "true" || text === "false") {
    return (control) => roleOf(control) === "boolean" && Boolean(Number(control.Value)) === (text === "true");
  }
  const [, operator = "=", number] = COMPARISON.exec(text.replace("−", "-")) ?? [];
  if (number !== undefined) return numberTest(operator, Number(number));
  if (/^[<>]/.test(text)) {
    throw new CallError("invalid_arguments", 'Write a comparison as one sign and one number, such as ">= -6.5".');
  }
  // "muted" must not find "unmuted", nor "OK" find "Broken".
  const phrase = new RegExp(`(?<![\\p{L}\\d])${text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")}(?![\\p{L}\\d])`, "iu");
  return ({ String: shown = "" }) => (text === "" ? shown === "" : phrase.test(shown));
}

/** A number, true or false, a comparison such as ">-20", or whole words of the control's `String`. */
export function parseCondition(wanted: ControlValue): Test {
  const test = testFor(wanted);
  // Matching on a hidden text would give it away.
  return (control) => test(control) && !isSecret(control) && !isScriptSource(control);
}
