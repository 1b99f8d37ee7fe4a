import { describe, expect, it } from "vitest";
import { analyzeEffects } from "../src/index.js";

const actions = (source) => analyzeEffects(source).flatMap((statement) => statement.actions);
const writes = (source) =>
  actions(source).flatMap((action) => action.writes.map(({ path, mode, value }) => `${path} ${mode} ${value}`));
const isOpaque = (source) => actions(source).some(({ kind }) => kind === "opaque");

describe("effects", () => {
  it.each([
    "EnableLaserOutput",
    "enablelaseroutput()",
    "SetBpm 90; EnableLaserOutput",
    "SetBpm 90\rEnableLaserOutput",
    "if (0) if (1) EnableLaserOutput",
    "Top: EnableLaserOutput",
    'QLog "C:\\"; EnableLaserOutput // "',
    'ExecCmd "Enable" + "LaserOutput"',
    'ExecCmd "ExecCmd ""SetBpm 1; EnableLaserOutput"""',
    'InRangeTriggerCmd 0, 1, "EnableLaserOutput"',
    'OutOfRangeTriggerCmd(0, 1, "status.laserenabled = ON")',
    'SetProp " STATUS . LaserEnabled ", 1',
    'AnimateProp "Status.LaserEnabled", 1, 0, 500',
    "Status.LaserEnabled = 2 - 1",
  ])("sees output enabled by %j", (source) => {
    expect(writes(source)).toContain("Status.LaserEnabled set 1");
  });

  it.each([
    "ExecCmd line",
    'ExecCmd "Blackout", "EnableLaserOutput"',
    "SetProp path, 1",
    "x = EnableLaserOutput()",
    "WriteLn EnableLaserOutput",
    "SetBpm 90 EnableLaserOutput",
    "if (x) exit else EnableLaserOutput",
    "/* a */ EnableLaserOutput",
    "QLog 'a; EnableLaserOutput; b'",
    "SetBpm 90\u2028EnableLaserOutput",
    "globalvar OFF",
    "EnableLaserOutput = 1",
    "var brightness\nbrightness = 90",
    "Zoom = 5",
    'QLog "a\\", "; EnableLaserOutput //"',
    "Zone[0].Mute = 0",
    "Master.Brightness 100",
    "Master.Brightness += 100",
    `Brightness ${"(".repeat(300)}1`,
  ])("calls %j opaque", (source) => {
    expect(isOpaque(source)).toBe(true);
  });

  it.each(["var zoom\nzoom = 5", "version = 2", 'LoadCue "C:\\Shows\\"; // a; b', 'Zoom 1; QLog "C:\\"'])(
    "is sure of %j",
    (source) => expect(isOpaque(source)).toBe(false),
  );

  it("takes strings and comments for text", () => {
    const source = 'QLog "a; EnableLaserOutput" // ; EnableLaserOutput';
    expect(actions(source)).toMatchObject([{ kind: "command", command: { name: "QLog" }, writes: [] }]);
  });

  it.each([
    ["Brightness 20 * 2", "Master.Brightness set 40"],
    ["Brightness 255", "Master.Brightness set 100"],
    ["Brightness level", "Master.Brightness set null"],
    ['Brightness "90"', "Master.Brightness set null"],
    ["Brightness 1, 90", "Master.Brightness set null"],
    ["Brightness 1 | 2 * 40", "Master.Brightness set null"],
    ["var on\nBrightness on", "Master.Brightness set null"],
    ["BrightnessDelta -5", "Master.Brightness add -5"],
    ["ResetLiveControl", "Master.Brightness set 100"],
    ["ClickScrollFade 1", "Master.Brightness set null"],
    ["ControlZone 2\nBrightness 0", "Zone.1.Brightness set 0"],
    ["if (x) ControlZone 2\nBrightness 0", "<destination>.Brightness set 0"],
    ["MuteZone 0", "Zone.0.Mute set 1"],
    ["SelectZone 1", "Zone.0.Selected set 1"],
    ["MuteAllZones", "Zone.N.Mute set 1"],
    ["MasterPause TOGGLE", "Master.Pause toggle null"],
    ["MasterCueSpeed 50", "Master.CueSpeed set 0.5"],
    ["SetFXAction3 20", "Master.FX3Action set 20"],
    ["DmxOut 1, 255", "DmxOutput.0 set 255"],
    ['AnimatePropDelta "zone.01.brightness", 9, 100', "Zone.1.Brightness add 9"],
  ])("%j writes %s", (source, expected) => {
    expect(writes(source)).toEqual([expected]);
  });

  it("says where each statement is and how each action is reached", () => {
    const [, second] = analyzeEffects('\nSetBpm 1; if (x) ExecCmd "BlackOut" // why');
    expect(second).toMatchObject({ line: 2, start: 10, text: 'if (x) ExecCmd "BlackOut"' });
    expect(second.actions.map(({ via }) => via)).toEqual([[], ["If"], ["If", "ExecCmd"]]);
  });
});
