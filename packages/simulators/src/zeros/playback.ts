import type { ZerosBehaviour } from "./behaviour.js";
import { Fade } from "./fade.js";
import type { ZerosCue } from "./show.js";

export const CHANNELS = 512;
const TRIGGER_LEVEL = 5;
const DEFAULT_FADE_SECONDS = 3;
const DARK: readonly number[] = Array(CHANNELS).fill(0);

/** A command that the desk shows as faulty and does not carry out. */
export class Fault extends Error {}

export interface ZerosPlaybackState {
  /** Undefined while released. */
  cue: number | undefined;
  next: number | undefined;
  level: number;
  paused: boolean;
}

export class Playback {
  readonly #cues: readonly ZerosCue[];
  readonly #look: Fade;
  readonly #fader: Fade;
  #current: number | undefined;
  #next = 0;
  #releaseWhenDown = false;

  constructor(
    cues: readonly ZerosCue[],
    level: number,
    private readonly behaviour: ZerosBehaviour,
    now: () => number,
  ) {
    this.#cues = cues.toSorted((one, other) => one.number - other.number);
    this.#look = new Fade(DARK, now);
    this.#fader = new Fade([level], now);
  }

  get state(): ZerosPlaybackState {
    const cue = this.#cues[this.#current ?? -1]?.number;
    return { cue, next: this.#cues[this.#next]?.number, level: this.level, paused: this.#look.paused };
  }

  get level(): number {
    return this.#fader.values[0] ?? 0;
  }

  /** Percentages by channel, before the fader. */
  get look(): readonly number[] {
    return this.#current === undefined ? DARK : this.#look.values;
  }

  /** Carries out what a fader that has been fading down has set off since. */
  catchUp(): void {
    if (this.#releaseWhenDown && this.level < TRIGGER_LEVEL) this.release();
  }

  go(): void {
    if (this.#look.paused) this.#look.resume();
    else this.#press(this.#next);
  }

  goTo(cue: number): void {
    if (cue === 0 && this.behaviour.takesCueZero) this.release();
    else this.#press(this.#indexOf(cue));
  }

  setNext(cue: number): void {
    this.#next = this.#indexOf(cue);
  }

  pause(): void {
    if (this.#look.running) this.#look.pause();
    else if (this.behaviour.pauseStepsBack && this.#current) this.#run(this.#current - 1);
  }

  release(): void {
    this.#current = undefined;
    this.#next = 0;
    this.#releaseWhenDown = false;
    this.#look.start(DARK, 0);
  }

  setLevel(level: number, seconds: number): void {
    const wasUp = this.level >= TRIGGER_LEVEL;
    this.#fader.start([level], seconds);
    if (!this.behaviour.levelTriggersPlayback) return;
    this.#releaseWhenDown = wasUp && level < TRIGGER_LEVEL;
    if (!wasUp && level >= TRIGGER_LEVEL && this.#current === undefined) this.#run(this.#next);
  }

  #press(index: number): void {
    this.#run(index);
    if (this.behaviour.goRaisesFader && this.level < TRIGGER_LEVEL) this.#fader.start([100], 0);
  }

  #run(index: number): void {
    const cue = this.#cues[index];
    if (!cue) return;
    this.#current = index;
    this.#next = this.behaviour.loops ? (index + 1) % this.#cues.length : index + 1;
    const look = DARK.map((_, slot) => cue.levels[slot + 1] ?? 0);
    this.#look.start(look, cue.fadeSeconds ?? DEFAULT_FADE_SECONDS);
  }

  #indexOf(cue: number): number {
    const index = this.#cues.findIndex(({ number }) => number === cue);
    if (index < 0) throw new Fault(`there is no cue ${cue}`);
    return index;
  }
}
