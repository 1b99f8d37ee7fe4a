import { commandFacts } from "./catalog.js";
import { ScriptError, toNumber, type Value } from "./expression.js";
import type { LineResult } from "./machine.js";
import type { ObjectTree } from "./object-tree.js";
import type { BeyondQuirks } from "./quirks.js";
import type { Scope } from "./scope.js";

export interface CommandCall {
  tree: ObjectTree;
  quirks: BeyondQuirks;
  scope: Scope;
  result: LineResult;
  sendOsc(address: string, tags: string, values: readonly Value[]): void;
  runLine(line: string): void;
}

type Behaviour = (args: Value[], call: CommandCall) => void;

const TOGGLE = 2;
const RESET_LIVE_CONTROLS = {
  ...{ Brightness: 100, SizeX: 100, SizeY: 100, SizeZ: 100, ScanRate: 100, AnimationSpeed: 100 },
  ...{ PositionX: 0, PositionY: 0, PositionZ: 0, RotoAngleX: 0, RotoAngleY: 0, RotoAngleZ: 0 },
};

const tagOf = (value: Value): string => (typeof value === "string" ? "s" : Number.isInteger(value) ? "i" : "f");

const print: Behaviour = (args, { quirks, result }) => {
  const format = (value: Value): Value =>
    typeof value === "number" && quirks.decimalComma ? String(value).replace(".", ",") : value;
  if (quirks.writeLn !== "nowhere") result.output.push(args.map(format).join(""));
};

function resetLiveControls(tree: ObjectTree, objects: readonly string[]): void {
  for (const object of objects) {
    for (const [name, value] of Object.entries(RESET_LIVE_CONTROLS)) tree.write(`${object}.${name}`, value);
  }
}

/** Sets a flag on the zones that the arguments name, whose numbers start at `base`; with no base, on all zones. */
const flagZones =
  (flag: string, state: number, base?: number): Behaviour =>
  (args, { tree }) => {
    const named = (zone: Value): string | undefined =>
      typeof zone === "string" ? tree.zoneNamed(zone) : `Zone.${zone - (base ?? 0)}`;
    for (const zone of base === undefined ? tree.zones : args.map(named)) {
      const path = `${zone}.${flag}`;
      tree.write(path, state === TOGGLE ? Number(!tree.get(path)) : state);
    }
  };

const selectedZones = (tree: ObjectTree): string[] => tree.zones.filter((zone) => tree.get(`${zone}.Selected`));

const BEHAVIOURS = new Map<string, Behaviour>(
  Object.entries<Behaviour>({
    Hello: (_, { result }) => result.output.push("Hello!"),
    Version: (_, { result }) => result.output.push("5.5.0.2030"),
    Echo: ([mode], { result }) => Object.assign(result, { echo: toNumber(mode) }),
    Sleep: ([ms], { result }) => Object.assign(result, { sleepMs: Math.min(toNumber(ms), 2 ** 31 - 1) }),
    WriteLn: print,
    Write: print,
    EnableLaserOutput: (_, { tree }) => tree.store("Status.LaserEnabled", 1),
    DisableLaserOutput: (_, { tree }) => tree.store("Status.LaserEnabled", 0),
    LockScreen: (_, { tree }) => tree.store("Status.Locked", 1),
    UnLockScreen: (_, { tree }) => tree.store("Status.Locked", 0),
    // It leaves Status.LaserEnabled as it was.
    BlackOut: (_, { tree }) => {
      resetLiveControls(tree, ["Master"]);
      tree.write("Master.TcInEnabled", 0);
    },
    ResetLiveControl: (_, { tree, scope }) => resetLiveControls(tree, scope.destination),
    ResetLCTab: (_, { tree, scope }) => resetLiveControls(tree, scope.destination),
    ExecCmd: ([line], { runLine }) => runLine(String(line)),
    SetProp: ([path, value = 0], { tree }) => tree.write(String(path), value),
    AnimateProp: ([path, from, to, ms], { tree }) =>
      tree.animate(String(path), toNumber(from), toNumber(to), toNumber(ms)),
    AnimatePropDelta: ([path, delta, ms], { tree }) => {
      const from = toNumber(tree.get(String(path)));
      tree.animate(String(path), from, from + toNumber(delta), toNumber(ms));
    },
    DeletePropAni: (paths, { tree }) => tree.stopAnimations(paths.map(String)),
    ControlMaster: (_, { scope }) => Object.assign(scope, { destination: ["Master"] }),
    ControlSelZones: (_, { scope, tree }) => Object.assign(scope, { destination: selectedZones(tree) }),
    ControlProTrack: ([track], { scope }) => Object.assign(scope, { destination: [`ProTrack.${toNumber(track) - 1}`] }),
    ControlCue: ([page, cell], { scope }) => {
      scope.destination = [`WS.${toNumber(page) - 1}.${toNumber(cell) - 1}`];
    },
    // With no zone selected, the live-control commands that follow are dropped.
    ControlZone: ([zone = 0], { scope, tree }) => {
      const object = typeof zone === "string" ? tree.zoneNamed(zone) : `Zone.${zone - 1}`;
      scope.destination = object && selectedZones(tree).length > 0 ? [object] : [];
    },
    SelectZone: flagZones("Selected", 1, 1),
    SelectZoneName: flagZones("Selected", 1, 1),
    UnSelectZone: flagZones("Selected", 0, 1),
    ToggleSelectZone: flagZones("Selected", TOGGLE, 1),
    UnselectAllZones: flagZones("Selected", 0),
    // Unlike selecting, muting counts from 0.
    MuteZone: flagZones("Mute", 1, 0),
    UnmuteZone: flagZones("Mute", 0, 0),
    ToggleMuteZone: flagZones("Mute", TOGGLE, 0),
    MuteAllZones: flagZones("Mute", 1),
    UnmuteAllZone: flagZones("Mute", 0),
    DmxOut: ([channel, value], { tree }) => tree.write(`DmxOutput.${toNumber(channel) - 1}`, toNumber(value)),
    OscOut: ([address, ...values], { sendOsc }) => sendOsc(String(address), values.map(tagOf).join(""), values),
    OscOutTTS: ([address, tags, ...values], { sendOsc }) => sendOsc(String(address), String(tags), values),
    RegisterOscFeedback: ([address, path], { tree, sendOsc }) =>
      tree.watch(String(path), (value) => sendOsc(String(address), typeof value === "string" ? "s" : "f", [value])),
  }).map(([name, behaviour]) => [name.toLowerCase(), behaviour]),
);

/** Commands without a behaviour above store their arguments in the properties that the catalog pairs them with. */
export function runCommand(name: string, readArguments: () => Value[], call: CommandCall): void {
  const facts = commandFacts(name);
  if (!facts) throw new ScriptError(`Unknown command: ${name}`);
  const args = readArguments();
  const behaviour = BEHAVIOURS.get(name.toLowerCase());
  if (behaviour) {
    behaviour(args, call);
    return;
  }
  // As with `Size 50`, too few arguments are accepted and do nothing.
  if (args.length !== facts.stores.length) return;
  for (const [index, target] of facts.stores.entries()) {
    const paths = target.startsWith("LC.")
      ? call.scope.destination.map((object) => object + target.slice(2))
      : [target];
    for (const path of paths) {
      const [given, current] = [toNumber(args[index]), toNumber(call.tree.get(path))];
      if (facts.isSwitch && given === TOGGLE) call.tree.write(path, Number(!current));
      else call.tree.writeClamped(path, facts.isDelta ? current + given : given / facts.divisor);
    }
  }
}
