import type { ControlRef, ControlValue } from "@cuewire/qrc";
import pMap from "p-map";
import { type ControlState, redact } from "../controls.js";
import { PIPELINE_DEPTH } from "../core/read-controls.js";
import { shorten } from "../text.js";
import { parseCondition } from "./condition.js";
import { ControlIndex, type Entry, indexedRoom } from "./control-index.js";
import type { ControlKind } from "./roles.js";
import { blindSpots, type RoomContext, readNamed, stopIfCancelled } from "./survey.js";

export interface ControlSearch {
  /** Words of the component's name or type, the control's name or its channel's label. */
  query?: string | undefined;
  type?: ControlKind | undefined;
  /** A number, true or false, a comparison such as ">-20", or words of the control's `String`. */
  value?: ControlValue | undefined;
  /** Builds the index again. */
  refresh?: boolean | undefined;
  offset?: number | undefined;
  limit: number;
}

export interface FoundControl extends Omit<ControlState, "StringMin" | "StringMax"> {
  kind: ControlKind;
  component_type?: string | undefined;
  label?: string | undefined;
}

export interface SearchResult {
  total: number;
  searched: number;
  /** Every match, best first. Those from `offset` to `limit` are read afresh; the others are only named. */
  controls: (FoundControl | ControlRef)[];
  not_seen: string[];
}

export async function findControls(context: RoomContext, search: ControlSearch): Promise<SearchResult> {
  const { query = "", type, value, offset = 0, limit } = search;
  const holdsValue = value === undefined ? undefined : parseCondition(value);
  const { room, index } = await indexedRoom(context, search.refresh);
  const named = await readNamed(context);
  let entries = ControlIndex.search([new ControlIndex([{ Controls: named.named_controls }]), index], query, type);
  if (holdsValue) {
    await readAfresh(context, entries);
    entries = entries.filter(({ control }) => holdsValue(control));
  }
  const wanted = entries.slice(offset, offset + limit);
  if (!holdsValue) await readAfresh(context, wanted);
  return {
    total: entries.length,
    searched: index.entries.length + named.named_controls.length,
    controls: entries.map((entry, at) => (at >= offset && at < offset + limit ? found(entry) : entry.ref)),
    not_seen: blindSpots({ ...room, ...named }),
  };
}

/** The index keeps names for long, and values not at all. Named Controls have just been read. */
async function readAfresh({ reader, signal }: RoomContext, entries: readonly Entry[]): Promise<void> {
  const byComponent = new Map<string, Map<string, ControlState>>();
  for (const { control } of entries) {
    if (control.Component === undefined || control.Direction === "Write Only") continue;
    byComponent.set(control.Component, (byComponent.get(control.Component) ?? new Map()).set(control.Name, control));
  }
  const read = async ([Name, controls]: [string, Map<string, ControlState>]): Promise<void> => {
    stopIfCancelled(signal);
    const Controls = [...controls.keys()].map((name) => ({ Name: name }));
    for (const reading of (await reader.read("Component.Get", { Name, Controls })).Controls) {
      const { Value, String: text, Position } = reading;
      Object.assign(controls.get(reading.Name) ?? {}, { Value, String: text, Position });
    }
  };
  await pMap(byComponent, read, { concurrency: PIPELINE_DEPTH });
}

function found({ control, ref, kind, componentType, label }: Entry): FoundControl {
  const { Type, Direction, Value, String: text, Position, ValueMin, ValueMax } = redact(control);
  const state =
    kind === "text" || kind === "trigger"
      ? {}
      : kind === "boolean"
        ? { Value: Boolean(Number(Value)) }
        : { Value, Position, ValueMin, ValueMax };
  const names = { ...ref, label: shorten(label), component_type: componentType };
  return { ...names, kind, Type, Direction, String: shorten(text), ...state };
}
