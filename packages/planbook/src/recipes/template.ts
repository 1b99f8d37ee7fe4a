import { CallError } from "@cuewire/safety-core";
import type { Step } from "../plans/step.js";
import type { ParameterValues } from "./recipe.js";
import type { Variable } from "./variable.js";

/** Inside a longer text, only a whole quoted name or a whole number can be a variable. */
const EMBEDDED = /"[^"]*"|(?<![\p{L}\d._])\d+(?:\.\d+)*(?![\p{L}\d_])/gu;
const NUMERIC = /^\d+(?:\.\d+)*$/;
const LEAVES_QUOTES = /["$;\\\p{Cc}]/u;

export interface Filled {
  steps: Step[];
  /** For each variable, where it was found: "step 2 name". */
  places: Record<string, string[]>;
}

/** Puts `values` wherever the steps hold each variable's original value. One pass, so no value is ever read again. */
export function fill(steps: readonly Step[], variables: readonly Variable[], values: ParameterValues): Filled {
  const places = new Map(variables.map(({ name }) => [name, new Set<string>()]));

  const visit = (node: unknown, stepNumber: number, argument: string): unknown => {
    if (Array.isArray(node)) return node.map((item) => visit(item, stepNumber, argument));
    if (typeof node === "object" && node !== null) {
      return Object.fromEntries(Object.entries(node).map(([key, item]) => [key, visit(item, stepNumber, key)]));
    }
    const lookUp = (text: string): string | number | undefined => {
      const [variable, rival] = variables.filter(
        ({ value, only_in }) => String(value) === text && (only_in?.includes(argument) ?? true),
      );
      if (!variable) return undefined;
      if (rival) throw invalid(`${variable.name} and ${rival.name} both match ${argument} in step ${stepNumber}`);
      places.get(variable.name)?.add(`step ${stepNumber} ${argument}`);
      return (values[variable.name] as string | number | undefined) ?? variable.value;
    };
    if (typeof node === "number") {
      const value = lookUp(String(node));
      return value === undefined ? node : Number(value);
    }
    if (typeof node !== "string" || argument === "path") return node;
    const whole = lookUp(node);
    if (whole !== undefined) return String(sameKind(node, whole));
    return node.replace(EMBEDDED, (token) => {
      if (!token.startsWith('"')) return sameKind(token, lookUp(token) ?? token);
      const name = lookUp(token.slice(1, -1));
      if (name === undefined) return token;
      if (LEAVES_QUOTES.test(String(name))) throw invalid(`${JSON.stringify(name)} cannot stand inside quotes`);
      return `"${name}"`;
    });
  };

  const filled = steps.map(({ tool, args, expect }, index) => ({
    tool,
    ...(args && { args: visit(args, index + 1, "") as Step["args"] }),
    ...(expect && { expect: visit(expect, index + 1, "") as Step["expect"] }),
  }));
  return { steps: filled, places: Object.fromEntries([...places].map(([name, found]) => [name, [...found]])) };
}

/** Where a number stood, words could be read as a command. */
function sameKind(original: string, value: string | number): string {
  if (NUMERIC.test(original) && !NUMERIC.test(String(value))) {
    throw invalid(`${JSON.stringify(value)} cannot stand where the number ${original} stood`);
  }
  return String(value);
}

const invalid = (problem: string): CallError => new CallError("invalid_parameters", `Parameters: ${problem}.`);
