import type { Rights } from "./kinds.js";
import type { Show, Values } from "./show.js";

/** Behaviour of the real console that nobody has recorded. Change these at any time. */
export interface Quirks {
  /** Say `Remote commandline disabled` and hang up. */
  telnetDisabled?: boolean;
  /** Open with Telnet negotiation. */
  negotiates?: boolean;
  /** Hold back the banner's second prompt until the first line arrives. */
  lateBannerPrompt?: boolean;
  /** What comes between a reply's last line end and the prompt. Default "\r". */
  beforePrompt?: string;
  /** Leave out the erase code after a prompt. */
  barePrompts?: boolean;
  /** Print one prompt for a whole `;` chain, rather than one for each command. */
  onePromptPerChain?: boolean;
  /** Print no `Executing` line for a command that fails. */
  silentFailures?: boolean;
  /** Print the commands of cues and macros inside the reply, rather than after the prompt. */
  chatterInsideReplies?: boolean;
  /** Refuse for want of rights with the catch-all error 72, rather than 44. */
  rightsAsCatchAll?: boolean;
  /** Start each line of `ListVar` with `$`. */
  dollarBeforeScope?: boolean;
  /** What loading a show does to Telnet clients. By default, nothing. */
  afterLoadShow?: "logout" | "hangUp";
}

/** What one user is working on. Everyone logged in under that name shares it. */
export interface Programmer {
  selection: string[];
  /** It has been given a value or stored, so the next fixtures named start a new selection. */
  selectionUsed?: boolean;
  values: Values;
  variables: Record<string, string>;
  selectedExecutor?: string | undefined;
  faderPage: number;
  buttonPage: number;
  /** Blind, Highlight, the MAtricks settings, the world and the like, by keyword. */
  modes: Record<string, string>;
}

export interface Playback {
  running: boolean;
  cue?: number | undefined;
  loaded?: number | undefined;
  /** In percent. */
  level: number;
  /** How often it has been stepped or started. */
  presses: number;
}

export interface Question {
  text: string;
  labels: readonly string[];
  /** Carries out any choice but Cancel. */
  choose(label: string): void;
}

/** What one command printed. */
export interface Output {
  reply: string[];
  /** The commands of the cues and macros that it set off. */
  chatter: string[];
  failed: boolean;
}

/** A question on a command line, whose answer prints into a later reply. */
export interface OpenQuestion extends Omit<Question, "choose"> {
  choose(label: string, output: Output): void;
}

/** One command line: a Telnet client's, or the desk's own. */
export interface Seat {
  user: string | undefined;
  /** The `cd` place. */
  place: number[];
  defaultKeyword: string;
  question?: OpenQuestion | undefined;
  hangUp(): void;
}

export interface Desk {
  show: Show;
  quirks: Quirks;
  /** Saved shows, by lower-case name. */
  files: Map<string, Show>;
  /** What `Export` has written, by lower-case file name. */
  exported: Map<string, Show["root"][]>;
  oops: { command: string; before: Show }[];
  programmers: Map<string, Programmer>;
  /** By `Executor 1.1`, `Sequence 2` or `Timecode 1`. A sequence on an executor plays under the executor's name. */
  playbacks: Map<string, Playback>;
  parked: Set<string>;
  blackout: boolean;
  seats: Set<Seat>;
  /** The console's data folder, when it has one on this machine. */
  dataDir?: string | undefined;
}

export function programmerOf(desk: Desk, user: string): Programmer {
  let programmer = desk.programmers.get(user);
  if (!programmer) {
    programmer = { selection: [], values: {}, variables: {}, faderPage: 1, buttonPage: 1, modes: {} };
    desk.programmers.set(user, programmer);
  }
  return programmer;
}

export function playbackOf(desk: Desk, name: string): Playback {
  let playback = desk.playbacks.get(name);
  if (!playback) {
    playback = { running: false, level: 100, presses: 0 };
    desk.playbacks.set(name, playback);
  }
  return playback;
}

/** What a verb works with. */
export interface Context {
  desk: Desk;
  seat: Seat;
  programmer: Programmer;
  print(lines: string | readonly string[]): void;
  /** Prints after the prompt, as a plugin does. */
  printLater(line: string): void;
  /** Opens a pop-up, unless the command has `/noconfirm`, which takes the first choice. */
  ask(question: Question): void;
  /** Runs a stored command, printing it unasked after `origin`. */
  runStored(origin: string, line: string): void;
  require(rights: Rights): void;
}

export const confirmation = (text: string, proceed: () => void): Question => ({
  text: `ATTENTION: Please confirm! : ${text}`,
  labels: ["Ok", "Cancel"],
  choose: proceed,
});

/** The person at the desk itself. No Telnet client can log in under this name. */
export const DESK_USER = '"desk"';
