/** What nobody has established about a real desk. Each default is a guess; change any of them at any time. */
export interface ZerosBehaviour {
  /** Passing 5% by OSC triggers or releases a playback, as it does on the fader. */
  levelTriggersPlayback: boolean;
  /** Go raises a fader that is down. */
  goRaisesFader: boolean;
  /** Go on the last cue runs the first. */
  loops: boolean;
  /** Pause with no fade running steps back a cue. */
  pauseStepsBack: boolean;
  /** View makes that playback the current one. */
  viewChangesCurrent: boolean;
  /** Next, Pause and Release may leave out the playback. */
  takesBareForms: boolean;
  /** A command that names playback 0 is ignored, as one user saw. */
  ignoresPlaybackZero: boolean;
  /** Go to cue 0 puts the playback before its first cue. */
  takesCueZero: boolean;
  /** Cue 1.50 is cue 1.5. */
  takesTrailingZeros: boolean;
  takesFractionalLevels: boolean;
  /** A level over 100 counts as 100, where otherwise it is dropped. */
  clampsLevels: boolean;
  /** Words of an address that this desk spells another way, such as `{ grandmaster: "gm" }`. */
  spellings: Readonly<Record<string, string>>;
  /** A TCP frame must start with END as well as finish with it. */
  needsLeadingEnd: boolean;
  maxFrameBytes: number;
  maxTcpClients: number;
  /** A TCP client that is silent this long is cut off. 0 is never. */
  idleTimeoutMs: number;
  /** How often sACN repeats levels that stand still. */
  sacnRepeatMs: number;
  /** Each sACN frame is followed by a 0xDD packet of per-address priorities. */
  sacnAddressPriorities: boolean;
  /** The sACN stream is terminated on stopping, where otherwise it falls silent. */
  sacnTerminates: boolean;
}

export const DEFAULT_BEHAVIOUR: ZerosBehaviour = {
  levelTriggersPlayback: true,
  goRaisesFader: false,
  loops: true,
  pauseStepsBack: true,
  viewChangesCurrent: true,
  takesBareForms: true,
  ignoresPlaybackZero: false,
  takesCueZero: false,
  takesTrailingZeros: true,
  takesFractionalLevels: true,
  clampsLevels: false,
  spellings: {},
  needsLeadingEnd: false,
  maxFrameBytes: 1006,
  maxTcpClients: 8,
  idleTimeoutMs: 0,
  sacnRepeatMs: 25,
  sacnAddressPriorities: false,
  sacnTerminates: true,
};
