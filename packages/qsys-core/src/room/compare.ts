import type { ControlValue } from "@cuewire/qrc";
import { type ControlState, isScriptSource, refOf, sameValue } from "../controls.js";
import { shorten } from "../text.js";
import { channelLabels, isSetting, plainValue } from "./roles.js";
import type { Block, Room } from "./survey.js";

/** A setting that two rooms do not share; with neither control, a whole component. */
export interface Mismatch {
  change: "changed" | "added" | "removed";
  Component?: string | undefined;
  label?: string | undefined;
  from?: ControlState | undefined;
  to?: ControlState | undefined;
}

export interface Difference extends Pick<Mismatch, "change" | "Component" | "label"> {
  /** Absent when it is about a whole component. */
  Name?: string;
  from?: ControlValue | undefined;
  to?: ControlValue | undefined;
  from_string?: string | undefined;
  to_string?: string | undefined;
}

const byNames = <Item extends { Name: string }>(items: readonly Item[]): Map<string, Item> =>
  new Map(items.map((item) => [item.Name, item]));

/** Settings and scripts that differ. A component that either survey could not read is not judged. */
export function compareRooms(first: Room, second: Room): { compared: number; mismatches: Mismatch[] } {
  const mismatches: Mismatch[] = [];
  let compared = 0;
  const compare = (before: readonly ControlState[], after: readonly ControlState[], block?: Block): void => {
    const counts = (control: ControlState): boolean => isSetting(control, block) || isScriptSource(control);
    const labelFor = channelLabels({ Controls: [...after] });
    const add = (change: Mismatch["change"], name: string, from?: ControlState, to?: ControlState): void =>
      void mismatches.push({ change, Component: block?.Name, label: labelFor(name), from, to });
    const others = byNames(after);
    for (const from of before) {
      const to = others.get(from.Name);
      others.delete(from.Name);
      if (!counts(from)) continue;
      if (to) compared += 1;
      if (!to || !sameValue(plainValue(from), plainValue(to))) add(to ? "changed" : "removed", from.Name, from, to);
    }
    for (const to of others.values()) if (counts(to)) add("added", to.Name, undefined, to);
  };

  const unread = new Set([...first.unread_components, ...second.unread_components]);
  const blocks = byNames(second.components);
  for (const block of first.components) {
    const other = blocks.get(block.Name);
    if (other?.Type === block.Type) {
      blocks.delete(block.Name);
      compare(block.Controls, other.Controls, block);
    } else if (!unread.has(block.Name)) {
      mismatches.push({ change: "removed", Component: block.Name });
    }
  }
  for (const Component of blocks.keys()) if (!unread.has(Component)) mismatches.push({ change: "added", Component });
  compare(first.named_controls, second.named_controls);
  return { compared, mismatches };
}

export function toDifference({ change, Component, label, from, to }: Mismatch): Difference {
  const control = from ?? to;
  if (!control) return { change, Component };
  const [before, after] = [from, to].map((state) => {
    const value = state && plainValue(state);
    return { value: shorten(value), text: typeof value === "string" ? undefined : shorten(state?.String) };
  });
  const values = { from: before?.value, to: after?.value, from_string: before?.text, to_string: after?.text };
  return { change, ...refOf(control), label: shorten(label), ...values };
}
