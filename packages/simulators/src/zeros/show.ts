export interface ZerosCue {
  number: number;
  /** Percentages by channel, 1 to 512. A channel that is left out is at 0. */
  levels: Readonly<Record<number, number>>;
  /** Default 3. */
  fadeSeconds?: number;
}

export interface ZerosShow {
  /** Cue lists by playback number. Playback 0 starts with its fader up, and the others with theirs down. */
  playbacks: Readonly<Record<number, readonly ZerosCue[]>>;
  /** Each macro is the addresses that it runs. It cannot run another macro. */
  macros?: Readonly<Record<number, readonly string[]>>;
  /** Channels of colour or position, which faders, the grand master and blackout leave alone. */
  attributeChannels?: readonly number[];
}

export const DEMO_SHOW: ZerosShow = {
  playbacks: {
    0: [
      { number: 1, levels: { 1: 30, 2: 30, 20: 10 }, fadeSeconds: 0 },
      { number: 2, levels: { 1: 80, 2: 80, 3: 60, 4: 60, 20: 25 } },
      { number: 2.5, levels: { 3: 100, 20: 25 }, fadeSeconds: 1 },
      { number: 3, levels: { 5: 70, 6: 70, 20: 65 }, fadeSeconds: 5 },
      { number: 4, levels: { 1: 100, 2: 100, 3: 100, 4: 100, 20: 10 }, fadeSeconds: 2 },
      { number: 99, levels: { 1: 100, 2: 100, 3: 100, 4: 100, 10: 100, 11: 100 }, fadeSeconds: 0 },
    ],
    1: [{ number: 1, levels: { 10: 100 }, fadeSeconds: 0 }],
    2: [{ number: 1, levels: { 11: 100 }, fadeSeconds: 0 }],
  },
  macros: { 1: ["/zeros/playback/release/0", "/zeros/playback/level/1/100/2"] },
  attributeChannels: [20],
};

/** The cue sheet of the show that the simulator starts with, as CSV. */
export const ZEROS_DEMO_CUE_SHEET = `Cue,Name,Playback,Macro,Page,Notes
1,Preset,0,,1,As the doors open
2,Morning,0,,2,
2.5,Solo,0,,4,Centre special
3,Storm,0,,9,On the thunder
4,Curtain call,0,,21,
99,Safe state,0,,,Everything up
,House lights,1,,,
,Working lights,2,,,
,Interval,,1,12,Releases the stage and raises the house
`;
