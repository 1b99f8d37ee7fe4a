// Only names, defaults and ranges come from the catalog. What a command does is worked out here.
import { findCommand, resolvePath } from "@cuewire/pangolint-core";
import type { Value } from "./expression.js";

export interface CommandFacts {
  /** The properties that its arguments go to, in order. `LC` is the destination. */
  stores: readonly string[];
  isSwitch: boolean;
  isDelta: boolean;
  /** An argument is divided by this before it is stored. */
  divisor: number;
}

export interface PropertyFacts {
  initial: Value;
  readOnly: boolean;
  clamp: { min?: number; max?: number } | undefined;
}

export function commandFacts(name: string): CommandFacts | undefined {
  const command = findCommand(name);
  if (command?.kind !== "command") return undefined;
  return {
    stores: command.writes,
    isSwitch: command.forms[0]?.parameters[0]?.type === "switch",
    isDelta: command.name.endsWith("Delta"),
    divisor: Number(/stored as input\/(\d+)/i.exec(command.note ?? "")?.[1] ?? 1),
  };
}

export function propertyFacts(path: string): PropertyFacts | undefined {
  const { status, property } = resolvePath(path);
  if (status !== "known" || !property || /\.n(\.|$)/i.test(path)) return undefined;
  return {
    initial: property.default ?? (property.type === "string" ? "" : 0),
    readOnly: property.access === "read-only",
    clamp: property.range?.outside === "clamped" ? property.range : undefined,
  };
}
