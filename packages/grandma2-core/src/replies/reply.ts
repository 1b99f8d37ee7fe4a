/** One object of a `List`. */
export interface Row {
  /** As the console prints it, which is not always a keyword: `Sequ`, `Exec`, `TC Slot`, or `Color` for a preset. */
  class: string;
  /** Always text, since `1.10` is not `1.1`. */
  id: string;
  /** Keyed by the console's column titles. An empty cell is "". */
  fields: Record<string, string>;
  /** How many children it has: the cues of a sequence, the lines of a macro. */
  children: number;
}

export interface PopupChoice {
  number: number;
  label: string;
  default: boolean;
}

/** A question from the console. It swallows every other line until it is answered. */
export interface Popup {
  question: string;
  choices: PopupChoice[];
}

/** The console's answer to one command line. `ok` means only that it printed no error. */
export interface Reply {
  /** The line as it was sent, with any password masked. */
  command: string;
  status: "ok" | "empty" | "error" | "popup";
  rows?: Row[];
  /** Whatever else it printed, without the echo, the prompt or colours. */
  lines?: string[];
  /** The console's own number and words. */
  error?: { code: number; text: string };
  popup?: Popup;
}

export interface Variable {
  /** In upper case, without the `$`. */
  name: string;
  value: string;
  scope: "global" | "user";
}
