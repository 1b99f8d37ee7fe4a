import type { ZerosBehaviour } from "./behaviour.js";
import { Fade } from "./fade.js";
import { CHANNELS, Fault, Playback, type ZerosPlaybackState } from "./playback.js";
import type { ZerosShow } from "./show.js";

export interface ZerosState {
  currentPlayback: number;
  grandMaster: number;
  blackout: boolean;
  playbacks: Record<number, ZerosPlaybackState>;
}

const SHORT_WORDS = new Map([
  ["lx", "zeros"],
  ["q", "cue"],
]);
const SWITCH_WORDS = new Map([
  ...["1", "on", "true"].map((word) => [word, true] as const),
  ...["0", "off", "false"].map((word) => [word, false] as const),
]);

/** The desk's state and what each address does to it. It reads addresses by itself, sharing no table with a client. */
export class Desk {
  readonly #playbacks: Map<number, Playback>;
  readonly #grandMaster: Fade;
  #blackout = false;
  #current = 0;

  constructor(
    private readonly show: ZerosShow,
    private readonly behaviour: ZerosBehaviour,
    now: () => number,
  ) {
    this.#grandMaster = new Fade([100], now);
    this.#playbacks = new Map(
      Object.entries(show.playbacks).map(([number, cues]) => [
        Number(number),
        new Playback(cues, number === "0" ? 100 : 0, behaviour, now),
      ]),
    );
  }

  state(): ZerosState {
    this.#catchUp();
    return {
      currentPlayback: this.#current,
      grandMaster: this.#grandMaster.values[0] ?? 0,
      blackout: this.#blackout,
      playbacks: Object.fromEntries([...this.#playbacks].map(([number, { state }]) => [number, state])),
    };
  }

  /** The DMX values, with the highest playback taking each channel. */
  output(): Uint8Array {
    this.#catchUp();
    const master = this.#blackout ? 0 : (this.#grandMaster.values[0] ?? 0) / 100;
    const output = new Uint8Array(CHANNELS);
    for (const { look, level } of this.#playbacks.values()) {
      look.forEach((percent, slot) => {
        const scale = this.show.attributeChannels?.includes(slot + 1) ? 1 : (level / 100) * master;
        output[slot] = Math.max(output[slot] ?? 0, Math.round((percent * scale * 255) / 100));
      });
    }
    return output;
  }

  /** Throws a `Fault` for a command that the desk would not carry out. */
  run(address: string, insideMacro = false): void {
    this.#catchUp();
    if (/[*?[\]{}]|\/\//.test(address)) throw new Fault("it holds a wildcard");
    const [, root, subject, ...rest] = address.split("/").map((word) => (insideMacro ? word : this.#usualWord(word)));
    if (root !== "zeros") throw unknownAddress();
    if (subject === "cue" || subject === "playback") this.#runOnPlayback(`${subject}/${rest[0]}`, rest.slice(1));
    else if (subject === "grandmaster" && rest.length <= 2) {
      this.#grandMaster.start([this.#level(rest[0])], decimal(rest[1] ?? "0"));
    } else if (subject === "blackout" && SWITCH_WORDS.has(rest.join("/"))) {
      this.#blackout = SWITCH_WORDS.get(rest.join("/")) === true;
    } else if (subject === "macro" && rest.length === 1 && !insideMacro) {
      const steps = this.show.macros?.[decimal(rest[0])];
      if (!steps) throw new Fault(`there is no macro ${rest[0]}`);
      for (const step of steps) this.run(step, true);
    } else throw unknownAddress();
  }

  #runOnPlayback(verb: string, values: string[]): void {
    const [first, second, third] = values;
    const form = `${verb} ${values.length}`;
    const bare = ["cue/next 1", "cue/pause 0", "playback/pause 0", "playback/release 0"].includes(form);
    if (bare && !this.behaviour.takesBareForms) throw unknownAddress();
    switch (form) {
      case "cue/go 0":
      case "playback/go 1":
        this.#playback(first).go();
        break;
      case "cue/go 1":
      case "cue/go 2":
        this.#playback(values.at(-2)).goTo(this.#cue(values.at(-1)));
        break;
      case "cue/next 1":
      case "cue/next 2":
        this.#playback(values.at(-2)).setNext(this.#cue(values.at(-1)));
        break;
      case "cue/pause 0":
      case "cue/pause 1":
      case "playback/pause 0":
      case "playback/pause 1":
        this.#playback(first).pause();
        break;
      case "playback/release 0":
      case "playback/release 1":
        this.#playback(first).release();
        break;
      case "playback/view 1":
        this.#playback(first);
        if (this.behaviour.viewChangesCurrent) this.#current = Number(first);
        break;
      case "playback/level 2":
      case "playback/level 3":
        this.#playback(first).setLevel(this.#level(second), decimal(third ?? "0"));
        break;
      default:
        throw unknownAddress();
    }
  }

  #usualWord(word: string): string {
    const { spellings } = this.behaviour;
    const usual = Object.keys(spellings).find((key) => spellings[key] === word);
    if (!usual && Object.hasOwn(spellings, word)) throw unknownAddress();
    return usual ?? SHORT_WORDS.get(word) ?? word;
  }

  #playback(text: string | undefined): Playback {
    if (text === "0" && this.behaviour.ignoresPlaybackZero) throw new Fault("playback 0 is ignored");
    const number = text === undefined ? this.#current : decimal(text);
    const playback = this.#playbacks.get(number);
    if (!playback) throw new Fault(`playback ${number} is empty`);
    return playback;
  }

  #cue(text = ""): number {
    const padded = text.includes(".") && text.endsWith("0");
    if (padded && !this.behaviour.takesTrailingZeros) throw new Fault(`there is no cue ${text}`);
    return decimal(text);
  }

  #level(text: string | undefined): number {
    const level = decimal(text);
    if (!Number.isInteger(level) && !this.behaviour.takesFractionalLevels) throw new Fault("the level is fractional");
    if (level > 100 && !this.behaviour.clampsLevels) throw new Fault("the level is over 100");
    return Math.min(level, 100);
  }

  #catchUp(): void {
    for (const playback of this.#playbacks.values()) playback.catchUp();
  }
}

const unknownAddress = (): Fault => new Fault("the address is not known");

function decimal(text = ""): number {
  if (!/^\d{1,9}(\.\d+)?$/.test(text)) throw new Fault(`"${text}" is not a number`);
  return Number(text);
}
