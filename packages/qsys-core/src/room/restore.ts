import { CallError, type StepResult } from "@cuewire/safety-core";
import { type ControlState, isScriptSource, keyOf, kindOf, labelOf } from "../controls.js";
import { type ControlWrite, originOf, type QsysCommand, type QsysPlan } from "../writes/command.js";
import { controlsPlan } from "../writes/reports.js";
import { controlCommands } from "../writes/set-controls.js";
import { toWrite } from "../writes/values.js";
import { compareRooms, type Mismatch } from "./compare.js";
import { isMute, plainValue, roleOf } from "./roles.js";
import { asComparable, type SavedRoom } from "./saved-room.js";
import { Selection } from "./selection.js";
import { blindSpots, controlsOf, type Room, type RoomContext, surveyRoom } from "./survey.js";
import { counted } from "./text.js";

export interface RestoreRequest {
  /** Patterns: a Named Control, a component or `component/control`. Default: everything. */
  only?: readonly string[] | undefined;
  except?: readonly string[] | undefined;
  /** Seconds, for gains. */
  ramp?: number | undefined;
}

/** A saved state, and whether it came from the Core that it is going to. */
export interface RestoreSource {
  name: string;
  saved: SavedRoom;
  isSameCore: boolean;
}

const LISTED_SKIPS = 30;

function chosenPart(saved: Room, only: Selection | undefined, except: Selection): Room {
  const all = controlsOf(saved);
  const chosen = new Set(only?.pick(all, "the saved state") ?? all);
  for (const control of except.pick(all, "the saved state")) chosen.delete(control);
  const kept = (controls: ControlState[]): ControlState[] => controls.filter((control) => chosen.has(control));
  const components = saved.components
    .map((block) => ({ ...block, Controls: kept(block.Controls) }))
    .filter(({ Controls }) => Controls.length > 0);
  return { ...saved, components, named_controls: kept(saved.named_controls) };
}

function obstacleTo({ from, to }: Mismatch, only: Selection | undefined): string | undefined {
  if (!from || !to) return "The design no longer has it.";
  if (isScriptSource(from)) return "The script differs, and its source is never saved or restored.";
  if (from.Type !== to.Type || roleOf(from) !== roleOf(to)) return "It is now another kind of control.";
  if (to.Direction !== undefined && to.Direction !== "Read/Write") return `It is now ${to.Direction}.`;
  const { ValueMin = -Infinity, ValueMax = Infinity } = to;
  const value = plainValue(from);
  if (typeof value === "number" && (value < ValueMin || value > ValueMax)) {
    return `The saved ${value} is outside its range, which is now ${ValueMin} to ${ValueMax}.`;
  }
  if (kindOf(to) === "untyped" && to.Type === undefined && !only?.spellsOut(to)) {
    return "QRC gives a Named Control no type, and this one might be a button. Name it in `only` to restore it.";
  }
  return undefined;
}

const isUnmute = ({ before, value }: ControlWrite): boolean => isMute(before) && !value;
const isGain = ({ before }: ControlWrite): boolean => roleOf(before) === "gain";
const isFall = (write: ControlWrite): boolean => isGain(write) && Number(write.value) < Number(write.before.Value);

function mayBeLouder(write: ControlWrite): boolean {
  return isGain(write) ? !isFall(write) : isUnmute(write) || /bypass|solo/i.test(write.before.Name);
}

/** A gain that is about to be unmuted goes down at once: it is silent now, and a ramp would be heard from the top. */
function withRamps(writes: readonly ControlWrite[], ramp: number | undefined): ControlWrite[] {
  const unmuted = new Set(writes.filter(isUnmute).map(({ before }) => keyOf(before).replace(/mute$/i, "")));
  const isSilent = ({ before }: ControlWrite): boolean => unmuted.has(keyOf(before).replace(/gain$/i, ""));
  return writes.map((write) => (isGain(write) && !(isFall(write) && isSilent(write)) ? { ...write, ramp } : write));
}

function asCritical(command: QsysCommand, why: string): QsysCommand {
  return { ...command, effect: "critical", reason: why, opaque: false };
}

function foreignness({ name, saved, isSameCore }: RestoreSource, { status }: Room): string | undefined {
  const { DesignName, DesignCode } = saved.status;
  if (!isSameCore)
    return `"${name}" was saved from ${saved.simulated ? "the simulator" : `another Core, ${saved.address}`}`;
  if (DesignName === status.DesignName && DesignCode === status.DesignCode) return undefined;
  return `"${name}" was saved from another design or version of it, ${DesignName} (${DesignCode})`;
}

/** Writes only what differs: first all that makes the room quieter, then all that may make it louder. */
export async function planRestore(
  context: RoomContext,
  source: RestoreSource,
  request: RestoreRequest,
): Promise<QsysPlan> {
  const { reader } = context;
  const only = request.only && new Selection(request.only);
  const part = chosenPart(source.saved, only, new Selection(request.except ?? []));
  const origin = await originOf(reader);
  const components = new Set(part.components.map(({ Name }) => Name));
  const namedControls = part.named_controls.map(({ Name }) => Name);
  const survey = await surveyRoom({ ...context, namedControls }, (name) => components.has(name));
  const present = asComparable(survey);
  const { compared, mismatches } = compareRooms(part, present);

  const skipped = present.unread_components.map((target) => ({ target, reason: "The Core would not read it." }));
  const wanted: ControlWrite[] = [];
  for (const mismatch of mismatches.filter(({ change }) => change !== "added")) {
    const { from, to, Component = "" } = mismatch;
    const reason = obstacleTo(mismatch, only);
    if (reason) skipped.push({ target: from ? labelOf(from) : Component, reason });
    else if (from && to) wanted.push(toWrite(to, { name: to.Name, value: plainValue(from) }));
  }
  const details = {
    state: source.name,
    compared,
    to_restore: wanted.length,
    skipped_count: skipped.length,
    skipped: skipped.slice(0, LISTED_SKIPS),
    not_seen: blindSpots(source.saved),
  };
  if (wanted.length === 0 && (skipped.length > 0 || compared === 0)) {
    const message =
      skipped.length > 0
        ? "Nothing that differs can be restored: see skipped."
        : "The chosen part holds no setting. Meters, triggers, passwords and scripts are never restored.";
    throw new CallError("nothing_to_restore", message, { data: details });
  }

  const writes = withRamps(wanted, request.ramp);
  const stages = [writes.filter((write) => !mayBeLouder(write)), writes.filter(mayBeLouder)];
  const commands = (await Promise.all(stages.map((stage) => controlCommands(reader, origin, stage)))).flat();
  const why = foreignness(source, present);
  const plan = controlsPlan(origin, why ? commands.map((command) => asCritical(command, why)) : commands, details);

  if (skipped.length > 0) context.warn?.(`${counted(skipped.length, "difference")} cannot be restored: see skipped.`);
  if (writes.some(isUnmute) && writes.some((write) => isFall(write) && write.ramp)) {
    context.warn?.("Mutes open at once, while other gains are still ramping down. With no ramp, the gains fall first.");
  }
  if (writes.length > 0) return plan;
  const warnings = ["The saved values were already in place, so nothing was sent."];
  return { ...plan, conclude: (): Partial<StepResult> => ({ outcome: "verified", data: plan.preview, warnings }) };
}
