import type { ControlValue } from "@cuewire/qrc";
import { CallError, type Change, type JournalRecord, type Outcome } from "@cuewire/safety-core";
import { type ControlState, keyOf, labelOf, sameValue, valueAs } from "../controls.js";
import { readControls } from "../core/read-controls.js";
import type { CoreReader } from "../core/reader.js";
import { type ControlWrite, originOf, type QsysPlan } from "./command.js";
import { quietFirst } from "./order.js";
import { type ChangeRef, samePosition } from "./read-back.js";
import { controlsPlan, shown } from "./reports.js";

const RAMP_GRACE_MS = 250;
const CHANGED_NOTHING: readonly Outcome[] = ["refused", "needs_approval", "not_sent", "rejected"];

function presentValue(control: ControlState, like: unknown): ControlValue {
  return valueAs(typeof like === "string" ? "text" : typeof like === "boolean" ? "boolean" : "number", control);
}

function isStillOurs({ before, after, ref }: Change, control: ControlState): boolean {
  const { ramp_ends_at = 0, position } = ref as ChangeRef;
  const now = presentValue(control, before);
  if (
    position === undefined
      ? sameValue(now, typeof before === "number" ? Number(after) : after)
      : samePosition(control.Position, position)
  )
    return true;
  if (Date.now() > ramp_ends_at + RAMP_GRACE_MS) return false;
  const remaining = position === undefined ? Number(after) - Number(now) : position - Number(control.Position);
  return sameValue(now, before) || (Number(now) - Number(before)) * remaining > 0;
}

/** "Undo that" after a snapshot or a trigger must not reverse some earlier write. `newestFirst` is the journal. */
export function requireLatest(record: JournalRecord, newestFirst: readonly JournalRecord[]): void {
  for (const { id, tool, address, outcome, changes, undoes } of newestFirst) {
    if (id === record.id) return;
    if (address !== record.address || undoes || changes?.length || CHANGED_NOTHING.includes(outcome)) continue;
    const earlier = `To reverse the ${record.tool} of ${record.time}, give the journal_id ${record.id}.`;
    throw new CallError("nothing_to_undo", `The last write, ${tool}, left no values to put back. ${earlier}`);
  }
}

/** Puts back recorded values, leaving alone any that somebody has changed since. */
export async function planUndo(reader: CoreReader, changes: readonly Change[], ramp?: number): Promise<QsysPlan> {
  const origin = await originOf(reader);
  const present = await readControls(
    reader,
    changes.map(({ ref }) => ref as ChangeRef),
  );
  const writes: ControlWrite[] = [];
  const leftAlone: { target: string; now: unknown }[] = [];
  for (const change of changes) {
    const control = present.get(keyOf(change.ref as ChangeRef)) as ControlState;
    const now = presentValue(control, change.before);
    if (isStillOurs(change, control)) {
      writes.push({ before: control, value: change.before as ControlValue });
    } else if (!sameValue(now, change.before)) {
      leftAlone.push({ target: labelOf(control), now: shown(control, now) });
    }
  }
  if (writes.length === 0 && leftAlone.length > 0) {
    const message = "Somebody has changed these values since, so they are left alone.";
    throw new CallError("changed_since", message, { data: { left_alone: leftAlone } });
  }
  const { commands, warnings } = await quietFirst(reader, origin, writes, ramp);
  const plan = controlsPlan(origin, commands, { left_alone: leftAlone });
  if (leftAlone.length > 0) warnings.push(`${leftAlone.length} changed since and were left alone: see left_alone.`);
  if (writes.length > 0) return { ...plan, conclude: async (steps) => ({ ...(await plan.conclude(steps)), warnings }) };
  const unneeded = ["The earlier values were already in place, so nothing was sent."];
  return { ...plan, conclude: () => ({ outcome: "verified", data: plan.preview, warnings: unneeded }) };
}
