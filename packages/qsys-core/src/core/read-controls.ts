import type { ControlRef } from "@cuewire/qrc";
import pMap from "p-map";
import { type ControlState, keyOf } from "../controls.js";
import type { CoreReader } from "./reader.js";

/** Requests in flight at once: enough to hide the round trips, few enough not to flood a Core. */
export const PIPELINE_DEPTH = 16;

/** Control names by component; Named Controls are under `undefined`. */
export function namesByComponent(refs: Iterable<ControlRef>): Map<string | undefined, string[]> {
  const groups = new Map<string | undefined, string[]>();
  for (const { Component, Name } of refs) {
    if (!groups.has(Component)) groups.set(Component, []);
    groups.get(Component)?.push(Name);
  }
  return groups;
}

/** The present state of controls anywhere in the design, by `keyOf`. */
export async function readControls(reader: CoreReader, refs: Iterable<ControlRef>): Promise<Map<string, ControlState>> {
  const states = await pMap(namesByComponent(refs), ([component, names]) => reader.controls(component, names), {
    concurrency: PIPELINE_DEPTH,
  });
  return new Map(states.flat().map((control) => [keyOf(control), control]));
}
