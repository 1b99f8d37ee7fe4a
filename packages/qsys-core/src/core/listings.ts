import type { ControlRef, Reading } from "@cuewire/qrc";
import { CallError } from "@cuewire/safety-core";
import { type ControlState, redact } from "../controls.js";
import { readControls } from "./read-controls.js";
import type { CoreReader } from "./reader.js";

/** Leaves room in a result for JSON's escapes. */
const TEXT_CHARS = 8000;

type Listed = ControlState & { next_text_offset?: number };

/** Long text, such as a script, comes in parts. */
function textPart(control: ControlState, offset = 0): Listed {
  const text = control.String ?? "";
  if (text.length <= TEXT_CHARS) return control;
  const end = offset + TEXT_CHARS;
  return { ...control, String: text.slice(offset, end), next_text_offset: end < text.length ? end : undefined };
}

export const showReading = (reading: Reading): Listed => textPart(redact(reading));

/** A component's controls whose names hold `filter`, letter case aside. */
export async function listControls(
  reader: CoreReader,
  component: string,
  filter = "",
  showsSource = false,
): Promise<Listed[]> {
  const wanted = filter.toLowerCase();
  return (await reader.describe(component))
    .filter(({ Name }) => Name.toLowerCase().includes(wanted))
    .map((control) => ({ ...textPart(redact(control, showsSource)), Component: undefined }));
}

/** Readings of controls that were asked for by name, which is asking for a script's source. */
export async function getControls(
  reader: CoreReader,
  component: string,
  names: readonly string[],
  textOffset?: number,
): Promise<Listed[]> {
  return (await reader.componentControls(component, names)).map((control) => {
    const {
      Name,
      String: text,
      Value,
      Position,
      Choices,
      next_text_offset,
    } = textPart(redact(control, true), textOffset);
    return { Name, String: text, Value, Position, Choices, next_text_offset };
  });
}

/** The present values of a change group's controls. This leaves its changes for the next poll. */
export async function readGroup(reader: CoreReader, id: string): Promise<Listed[]> {
  const controls = await readControls(reader, groupMembers(reader, id));
  return [...controls.values()].map((control) => {
    const { Component, Name, String: text, Value, Position, next_text_offset } = showReading(control);
    return { Component, Name, String: text, Value, Position, next_text_offset };
  });
}

function groupMembers(reader: CoreReader, id: string): ControlRef[] {
  const members = reader.changeGroups.get(id);
  if (members) return members;
  const data = { groups: [...reader.changeGroups.keys()] };
  throw new CallError(
    "unknown_change_group",
    `There is no change group "${id}". Create it with qsys_create_change_group.`,
    { data },
  );
}
