import { formFor, listCommands, parameterAt } from "../catalog/commands.js";
import { resolvePath } from "../catalog/properties.js";
import { clamp, inRange } from "../catalog/table.js";
import type { CommandInfo } from "../catalog/types.js";
import { roundHalfEven, type Value } from "../evaluate.js";

/** The root of a live-control path when the destination cannot be worked out. */
export const UNKNOWN_DESTINATION = "<destination>";

export interface Change {
  /** Holds `N` or `n` where an index cannot be worked out. */
  path: string;
  /** `add` adds the value to the property, and `toggle` flips it. */
  mode: "set" | "add" | "toggle";
  value: Value;
}

/** A command whose own `writes` are not simply set to its arguments in order. `LC` is the destination. */
type Special = (args: readonly Value[], paths: readonly string[]) => Change[];

const set = (path: string, value: Value = null): Change => ({ path, mode: "set", value });
const add = (path: string, value: Value = null): Change => ({ path, mode: "add", value });
const toggle = (path: string): Change => ({ path, mode: "toggle", value: null });

const shifted = (value: Value | undefined, by: number): Value => (typeof value === "number" ? value + by : null);

function indexText(value: Value | undefined, base: number, otherwise = "N"): string {
  return typeof value === "number" && Number.isInteger(value) && value >= base ? String(value - base) : otherwise;
}

const atIndex = (path: string, value: Value | undefined, base: number): string =>
  path.replace(/\bN\b/, indexText(value, base));
const atLayer = (path: string, layer: Value | undefined): string =>
  path.replace(/(?<=FX|Action)n/, indexText(layer, 0, "n"));

const fixed =
  (value: Value): Special =>
  (_, paths) =>
    paths.map((path) => set(path, value));
const divided =
  (divisor: number): Special =>
  ([value], [path = ""]) => [set(path, typeof value === "number" ? value / divisor : null)];
const eachIndex =
  (base: number, value: number | "toggle"): Special =>
  (args, [path = ""]) =>
    args.map((index) =>
      value === "toggle" ? toggle(atIndex(path, index, base)) : set(atIndex(path, index, base), value),
    );
const perAxis =
  (stem: string, change: typeof set): Special =>
  (args) =>
    [..."XYZ"].map((axis, index) => change(`LC.${stem}${axis}`, args[index]));
const oneAxis =
  (stem: string): Special =>
  ([axis, value]) => {
    const letter = typeof axis === "number" ? "XYZ"[axis] : undefined;
    return letter ? [set(`LC.${stem}${letter}`, value)] : perAxis(stem, set)([], []);
  };
const channels =
  (change: typeof set): Special =>
  (args, paths) => {
    if (args.length !== 2) return args.map((value, index) => change(paths[index] ?? "", value));
    const path = typeof args[0] === "number" ? paths[args[0]] : undefined;
    return path ? [change(path, args[1])] : paths.map((each) => set(each));
  };

const SPECIALS: readonly [names: RegExp, special: Special][] = [
  [/^(EnableLaserOutput|LockScreen|PlayListPlay|MuteAll(Zones|ProTracks))$/, fixed(1)],
  [/^(DisableLaserOutput|UnLockScreen|PlayListStop|ResetPosition|Un(select|mute|Solo)All.*)$/, fixed(0)],
  [/^Master(Cue|CueLc|LC|FX|ZoneFx|Show)Speed$/, divided(100)],
  [/^MasterShowShift$/, divided(1000)],
  [/^MuteZone$/, eachIndex(0, 1)],
  [/^UnmuteZone$/, eachIndex(0, 0)],
  [/^ToggleMuteZone$/, eachIndex(0, "toggle")],
  [/^(Select(AndFocus)?Zone|(Select|Mute|Solo)ProTrack)$/, eachIndex(1, 1)],
  [/^(UnSelectZone|Un(select|mute|Solo)ProTrack)$/, eachIndex(1, 0)],
  [/^Toggle(SelectZone|(Select|Mute|Solo)ProTrack)$/, eachIndex(1, "toggle")],
  [/^SizeIndex$/, oneAxis("Size")],
  [/^PositionIndex$/, oneAxis("Position")],
  [/^SizeDelta$/, perAxis("Size", add)],
  [/^PositionDelta$/, perAxis("Position", add)],
  [/^AngleDelta$/, perAxis("RotoAngle", add)],
  [/^RotoSpeedDelta$/, perAxis("RotoSpeed", add)],
  [/^ResetRotation$/, () => [...perAxis("RotoAngle", set)([], []), ...perAxis("RotoSpeed", set)([], [])]],
  ...[..."XYZ"].map((axis): [RegExp, Special] => [
    new RegExp(`^(Reset|Invert)Rotation${axis}$`),
    () => [set(`LC.RotoAngle${axis}`), set(`LC.RotoSpeed${axis}`)],
  ]),
  [/^RGBA$/, channels(set)],
  [/^RGBADelta$/, channels(add)],
  [/^ColorSlider$/, ([value], [path = ""]) => [set(path, typeof value === "number" ? roundHalfEven(value) : null)]],
  [/^Reset(LiveControl|LCTab)$/, () => [set("LC.Brightness", 100)]],
  [/^ClickScrollFade$/, ([speed]) => (speed === 0 ? [] : [set("LC.Brightness")])],
  [/^FX$/, (args) => args.map((effect, index) => set(`LC.FX${index + 1}`, shifted(effect, -1)))],
  [/^FXAction$/, (args) => args.map((percent, index) => set(`LC.FX${index + 1}Action`, percent))],
  [/^SetFXAction$/, ([layer, percent], [path = ""]) => [set(atLayer(path, layer), percent)]],
  [/^(ClickFXStopAll|ResetMasterFX)$/, () => [1, 2, 3, 4, 5, 6].map((layer) => set(`Master.FX${layer}`, -1))],
  [/^SetEffectChannelAction$/, ([value, channel = 1], [path = ""]) => [set(atLayer(path, channel), value)]],
  [/MSL$/, ([layer], [path = ""]) => [set(path, shifted(layer, 1))]],
  [/^DmxOut$/, ([channel, value], [path = ""]) => [set(atIndex(path, channel, 1), value)]],
  [
    /^DmxOutRange$/,
    ([first, ...values], [path = ""]) => values.map((value, at) => set(atIndex(path, shifted(first, at), 1), value)),
  ],
  [/^ChannelOut$/, ([channel, value = null], [path = ""]) => divided(1000)([value], [atIndex(path, channel, 0)])],
  [/^SetLocation$/, ([index, ...xyz], paths) => paths.map((path, at) => set(atIndex(path, index, 1), xyz[at]))],
  [
    /^SetCueCaptionColor$/,
    ([page, cell, color]) => [set(`WS.${indexText(page, 1)}.${indexText(cell, 1)}.CaptionColor`, color)],
  ],
  [/^(Click(?!Scroll)|ShiftFocus|ColorBGR|SetProTrackZones)/, fixed(null)],
];

const specialOf = new Map<CommandInfo, Special | undefined>();

/** What a command changes in the object tree, given its arguments and the script's destination. */
export function changesOf(command: CommandInfo, written: readonly Value[], destination: string): Change[] {
  const args = storedArguments(command, written);
  if (!specialOf.has(command)) specialOf.set(command, SPECIALS.find(([names]) => names.test(command.name))?.[1]);
  if (!args) return [];
  const changes = specialOf.get(command)?.(args, command.writes) ?? ordinaryChanges(command, args);
  const fits = formFor(command, written.length) !== undefined;
  return changes.map((change) => ({
    ...(fits ? change : set(change.path)),
    path: change.path.replace(/^LC\b/, () => destination),
  }));
}

/** The arguments after BEYOND's measured clamping, or nothing when it is known to drop the command. */
function storedArguments(command: CommandInfo, args: readonly Value[]): Value[] | undefined {
  const form = formFor(command, args.length);
  const stored: Value[] = [];
  for (const [index, value] of args.entries()) {
    const parameter = form && parameterAt(form, index);
    const range = parameter?.range;
    if (typeof value !== "number") stored.push(parameter?.type.includes("string") ? value : null);
    else if (range?.outside === "dropped" && !inRange(value, range)) return undefined;
    else stored.push(range?.outside === "clamped" ? clamp(value, range) : value);
  }
  return stored;
}

function ordinaryChanges(command: CommandInfo, args: readonly Value[]): Change[] {
  const parameters = command.forms[0]?.parameters ?? [];
  const layer = parameters[0]?.name === "layer" ? args[0] : Number(/\d$/.exec(command.name)?.[0]);
  const paths = command.writes.map((path) => atLayer(path, layer));
  // Where the arguments do not pair with the properties, only the fact of a change is known.
  if (parameters.length !== paths.length || paths.some((path) => path.includes(".N")))
    return paths.map((path) => set(path));
  return paths.map((path, index) => {
    if (command.name.endsWith("Delta")) return add(path, args[index]);
    return parameters[index]?.type === "switch" && args[index] === 2 ? toggle(path) : set(path, args[index]);
  });
}

/** Where live-control commands go after a `Control*` command. */
export function destinationAfter(command: CommandInfo, [first, second]: readonly Value[]): string {
  const indexed: Readonly<Record<string, string>> = {
    ControlMaster: "Master",
    ControlZone: `Zone.${indexText(first, 1)}`,
    ControlProTrack: `ProTrack.${indexText(first, 1)}`,
    ControlCue: `WS.${indexText(first, 1)}.${indexText(second, 1)}`,
  };
  return indexed[command.name] ?? UNKNOWN_DESTINATION;
}

/** The commands that can change a property. */
export function commandsWriting(path: string): CommandInfo[] {
  const pattern = resolvePath(path).property?.path;
  if (!pattern) return [];
  const general = (text: string): string => text.replace(/(?<=FX|Action)\d/, "n");
  const destination = /^(Master|Zone\.N|ProTrack\.N|WS\.N\.N)(?=\.)/.exec(pattern)?.[0] ?? UNKNOWN_DESTINATION;
  return listCommands().filter((command) =>
    [...command.writes, ...changesOf(command, [], "LC").map((change) => change.path)].some(
      (written) => general(written.replace(/^LC\b/, destination)) === general(pattern),
    ),
  );
}
