import { createHash } from "node:crypto";
import * as z from "zod";
import { type ControlState, isScriptSource, isSecret } from "../controls.js";
import type { Room } from "./survey.js";

/** Format 1 of a saved state. Files in it exist for good: add only optional fields, or write a migration. */
export const SAVED_ROOM_VERSION = 1;

const controlFields = {
  Type: z.string().optional(),
  Direction: z.string().optional(),
  Value: z.union([z.number(), z.boolean(), z.string()]).optional(),
  String: z.string().optional(),
  Position: z.number().optional(),
  ValueMin: z.number().optional(),
  ValueMax: z.number().optional(),
  StringMin: z.string().optional(),
  StringMax: z.string().optional(),
};

/** A value that is lost or of the wrong type would otherwise be restored as 0, which for a gain is full level. */
function holdsItsValue({ Type, Value, String: text }: { Type?: string; Value?: unknown; String?: string }): boolean {
  if (Type === "Float" || Type === "Integer" || Type === "Time" || Type === undefined) {
    return typeof Value === "number" || (Type === undefined && typeof Value === "boolean");
  }
  if (Type === "Boolean") return typeof Value === "boolean" || Value === 0 || Value === 1;
  return Type !== "Text" || text !== undefined;
}

const UNSOUND_CONTROL = "The control lacks its name or value, or a field is of the wrong type";

const control = z.object({ Name: z.string(), ...controlFields }).refine(holdsItsValue, UNSOUND_CONTROL);

const component = z.object({
  Name: z.string(),
  Type: z.string(),
  Properties: z.array(z.object({ Name: z.string(), Value: z.string() })),
  // Checked where they lie: a second copy of every control would double what a large room takes to open.
  Controls: z.array(z.custom<ControlState>((each) => control.safeParse(each).success, UNSOUND_CONTROL)),
});

const format = z.object({
  address: z.string(),
  simulated: z.boolean(),
  status: z.object({
    Platform: z.string().optional(),
    DesignName: z.string(),
    DesignCode: z.string(),
    IsRedundant: z.boolean(),
    IsEmulator: z.boolean(),
    Status: z.object({ Code: z.number(), String: z.string() }).optional(),
  }),
  components: z.array(component),
  named_controls: z.array(control),
  unread_components: z.array(z.string()),
  missing_named_controls: z.array(z.string()),
});

export interface SavedRoom extends Room {
  /** The Core that it came from, as `host:port`. */
  address: string;
  simulated: boolean;
}

export const savedRoom = format as z.ZodType<SavedRoom>;

/** The file leaves out each control's `Component`, which the analysis needs. */
export function withComponentNames(room: SavedRoom): SavedRoom {
  for (const { Name, Controls } of room.components) for (const each of Controls) each.Component = Name;
  return room;
}

const SOURCE_STAND_IN = /^\(script source, \d+ characters, SHA-256 [0-9a-f]{12}\)$/;

/** Scripts and logs often hold passwords, and the file is made to be carried off site. */
function keptText(state: ControlState): string | undefined {
  if (isSecret(state) || (state.Component !== undefined && state.Name.startsWith("log."))) return "";
  if (!isScriptSource(state) || !state.String) return state.Type === "Text" ? (state.String ?? "") : state.String;
  // A simulator that runs a saved state shows the stand-in as its source.
  if (SOURCE_STAND_IN.test(state.String)) return state.String;
  const digest = createHash("sha256").update(state.String).digest("hex").slice(0, 12);
  return `(script source, ${state.String.length} characters, SHA-256 ${digest})`;
}

const numberOrNone = (value: unknown): number | undefined => (Number.isFinite(value) ? (value as number) : undefined);
const textOrNone = (value: unknown): string | undefined => (typeof value === "string" ? value : undefined);

/** Whatever a Core sends, what is written must open again: a control with no usable value is left out. */
function keptControls(states: readonly ControlState[]): ControlState[] {
  return states
    .map((state) => ({
      Name: state.Name,
      Type: textOrNone(state.Type),
      Direction: textOrNone(state.Direction) as ControlState["Direction"],
      Value: typeof state.Value === "boolean" ? state.Value : numberOrNone(state.Value),
      String: textOrNone(keptText(state)),
      Position: numberOrNone(state.Position),
      ValueMin: numberOrNone(state.ValueMin),
      ValueMax: numberOrNone(state.ValueMax),
      StringMin: textOrNone(state.StringMin),
      StringMax: textOrNone(state.StringMax),
    }))
    .filter(holdsItsValue);
}

/** Alters a fresh survey so that it can be compared with a saved room, which has digests for scripts. */
export function asComparable(room: Room): Room {
  for (const block of room.components) {
    for (const script of block.Controls.filter(isScriptSource)) script.String = keptText(script);
    block.Controls = block.Controls.filter((each) => each.Type === "Text" || holdsItsValue(each));
  }
  return { ...room, named_controls: room.named_controls.filter(holdsItsValue) };
}

/** A room as a file holds it. */
export function asSaved(room: Room): Room {
  const { Platform, DesignName = "", DesignCode = "", IsRedundant, IsEmulator, Status } = room.status;
  return {
    ...room,
    status: {
      Platform: textOrNone(Platform),
      DesignName: String(DesignName),
      DesignCode: String(DesignCode),
      IsRedundant: Boolean(IsRedundant),
      IsEmulator: Boolean(IsEmulator),
      Status: format.shape.status.shape.Status.safeParse(Status).data,
    },
    components: room.components.map(({ Name, Type, Properties, Controls }) => ({
      Name,
      Type,
      Properties: (Properties ?? []).map((property) => ({ Name: `${property.Name}`, Value: `${property.Value}` })),
      Controls: keptControls(Controls),
    })),
    named_controls: keptControls(room.named_controls),
  };
}
