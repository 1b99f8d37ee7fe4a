import { isMute, keyOf, kindOf } from "../controls.js";
import type { CoreReader } from "../core/reader.js";
import type { ControlWrite, Origin, QsysCommand } from "./command.js";
import { controlCommands } from "./set-controls.js";

const isUnmute = ({ before, value }: ControlWrite): boolean => isMute(before) && !value;
const isGain = ({ before }: ControlWrite): boolean => kindOf(before) === "gain";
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

/** Commands that put values back: first all that makes the room quieter, then all that may make it louder. */
export async function quietFirst(
  reader: CoreReader,
  origin: Origin,
  wanted: readonly ControlWrite[],
  ramp: number | undefined,
): Promise<{ commands: QsysCommand[]; warnings: string[] }> {
  const writes = withRamps(wanted, ramp);
  const stages = [writes.filter((write) => !mayBeLouder(write)), writes.filter(mayBeLouder)];
  const commands = (await Promise.all(stages.map((stage) => controlCommands(reader, origin, stage)))).flat();
  const opensEarly = writes.some(isUnmute) && writes.some((write) => isFall(write) && write.ramp);
  const warning = "Mutes open at once, while other gains are still ramping down. With no ramp, the gains fall first.";
  return { commands, warnings: opensEarly ? [warning] : [] };
}
