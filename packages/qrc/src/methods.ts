import type {
  Component,
  ControlDescription,
  ControlSetting,
  EngineStatus,
  GroupChanges,
  LoopPlayerJob,
  PageRequest,
  PagingConfig,
  Reading,
} from "./types.js";

/** A result is `unknown` where Cores differ or none has been recorded. */
type Method<Params, Result = unknown> = { params: Params; result: Result };

type NoParams = Record<string, never>;
type Group = { Id: string };
type Page = { PageID: number };
type ComponentControls = { Name: string; Controls: { Name: string }[] };
type LoopOutputs = { Name: string; Outputs: number[]; Log?: boolean };

/** Selectors are strings such as `1-8 !3` or `*`. */
type Channels<Selector extends string> = { Name: string } & Record<Selector, string>;
type MixerLevel<Selector extends string> = Method<Channels<Selector> & { Value: number; Ramp?: number }>;
type MixerSwitch<Selector extends string> = Method<Channels<Selector> & { Value: boolean }>;

export interface QrcMethods {
  Logon: Method<{ User: string; Password: string }>;
  NoOp: Method<NoParams>;
  StatusGet: Method<NoParams, EngineStatus>;

  "Control.Get": Method<string[], Reading[]>;
  "Control.Set": Method<ControlSetting>;
  "Component.GetComponents": Method<NoParams, Component[]>;
  "Component.GetControls": Method<{ Name: string }, { Name: string; Controls: ControlDescription[] }>;
  "Component.Get": Method<ComponentControls, { Name: string; Controls: Reading[] }>;
  "Component.Set": Method<{ Name: string; Controls: ControlSetting[]; ResponseValues?: boolean }>;

  "ChangeGroup.AddControl": Method<Group & { Controls: string[] }>;
  "ChangeGroup.AddComponentControl": Method<Group & { Component: ComponentControls }>;
  "ChangeGroup.Remove": Method<Group & { Controls: string[] }>;
  "ChangeGroup.Poll": Method<Group, GroupChanges>;
  "ChangeGroup.Invalidate": Method<Group>;
  "ChangeGroup.Clear": Method<Group>;
  "ChangeGroup.Destroy": Method<Group>;
  "ChangeGroup.AutoPoll": Method<Group & { Rate: number }>;

  "Mixer.SetCrossPointGain": MixerLevel<"Inputs" | "Outputs">;
  "Mixer.SetCrossPointDelay": MixerLevel<"Inputs" | "Outputs">;
  "Mixer.SetCrossPointMute": MixerSwitch<"Inputs" | "Outputs">;
  "Mixer.SetCrossPointSolo": MixerSwitch<"Inputs" | "Outputs">;
  "Mixer.SetInputGain": MixerLevel<"Inputs">;
  "Mixer.SetInputMute": MixerSwitch<"Inputs">;
  "Mixer.SetInputSolo": MixerSwitch<"Inputs">;
  "Mixer.SetOutputGain": MixerLevel<"Outputs">;
  "Mixer.SetOutputMute": MixerSwitch<"Outputs">;
  "Mixer.SetCueGain": MixerLevel<"Cues">;
  "Mixer.SetCueMute": MixerSwitch<"Cues">;
  "Mixer.SetInputCueEnable": MixerSwitch<"Cues" | "Inputs">;
  "Mixer.SetInputCueAfl": MixerSwitch<"Cues" | "Inputs">;

  /** `Name` is the bank, and `Bank` the snapshot's number in it. */
  "Snapshot.Load": Method<{ Name: string; Bank: number; Ramp?: number }>;
  "Snapshot.Save": Method<{ Name: string; Bank: number }>;

  "LoopPlayer.Start": Method<LoopPlayerJob>;
  "LoopPlayer.Stop": Method<LoopOutputs>;
  "LoopPlayer.Cancel": Method<LoopOutputs>;

  "PA.PageSubmit": Method<PageRequest, Page>;
  "PA.PageStart": Method<Page>;
  "PA.PageStop": Method<Page>;
  "PA.PageCancel": Method<Page>;
  "PA.PageProceed": Method<Page>;
  "PA.SourceWatchdog": Method<{ RemoteSystem: string }>;
  "PA.ZoneStatusConfigure": Method<{ Enabled: boolean }>;
  "PA.GetConfig": Method<NoParams, PagingConfig>;
}

export type QrcMethod = keyof QrcMethods;
export type QrcParams<Name extends QrcMethod> = QrcMethods[Name]["params"];
export type QrcResult<Name extends QrcMethod> = QrcMethods[Name]["result"];

/** A method with its parameters, as a union that narrows on `method`. */
export type QrcRequest = { [Name in QrcMethod]: { method: Name; params: QrcParams<Name> } }[QrcMethod];

export type Call = <Name extends QrcMethod>(method: Name, params: QrcParams<Name>) => Promise<QrcResult<Name>>;
