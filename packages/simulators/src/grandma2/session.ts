import type { Peer, PeerHandler } from "../tcp-host.js";
import { placeAt } from "./address.js";
import type { Desk, OpenQuestion, Output, Seat } from "./desk.js";
import { answerQuestion, runCommand } from "./interpreter.js";
import { EDIT_SETUP } from "./new-show.js";
import { splitChain } from "./syntax.js";

export interface SessionEvents {
  received(line: string): void;
  /** Lines that every other client sees too. */
  chatter(lines: readonly string[], from: Peer): void;
}

const LINE_END = "\n\r";
const LOGO = "\x1b[32m  grandMA2 (simulated)\x1b[37m\r\n\r\n";
const WILL_ECHO = Buffer.of(255, 251, 1);
const MAX_HELD_CHARS = 65_536;

export const asText = (lines: readonly string[]): string => lines.map((line) => line + LINE_END).join("");

/** One Telnet client. */
export class Session implements PeerHandler {
  readonly #seat: Seat;
  #held = "";
  #owesPrompt = false;
  /** The rest of a chain that a pop-up interrupted. */
  #pending: string[] = [];

  constructor(
    private readonly desk: Desk,
    private readonly peer: Peer,
    private readonly events: SessionEvents,
  ) {
    this.#seat = { user: undefined, place: [], defaultKeyword: "Fixture", hangUp: () => peer.end() };
    if (desk.quirks.telnetDisabled) {
      peer.send(`\x1b[31m\nRemote commandline disabled${LINE_END}`);
      peer.end();
      return;
    }
    desk.seats.add(this.#seat);
    if (desk.quirks.negotiates) peer.send(WILL_ECHO);
    this.#owesPrompt = desk.quirks.lateBannerPrompt ?? false;
    const greeting = `${LOGO}Logged in as User 'guest'${LINE_END}${this.#prompt()}Please login !\r\n`;
    peer.send(greeting + (this.#owesPrompt ? "" : this.#prompt()));
  }

  /** CR is what executes; LF does nothing. */
  data(chunk: Buffer): void {
    if (!this.desk.seats.has(this.#seat)) return;
    const lines = (this.#held + chunk.toString("latin1").replaceAll("\n", "")).split("\r");
    this.#held = (lines.pop() ?? "").slice(0, MAX_HELD_CHARS);
    for (const raw of lines) {
      const line = Buffer.from(raw, "latin1").toString().trim();
      if (line === "") continue;
      this.events.received(line);
      if (this.#owesPrompt) this.peer.send(this.#prompt());
      this.#owesPrompt = false;
      this.#take(line);
    }
  }

  close(): void {
    this.desk.seats.delete(this.#seat);
  }

  #take(line: string): void {
    const { desk } = this;
    const seat = this.#seat;
    if (seat.question) this.#print(answerQuestion(desk, seat, seat.question, line));
    else this.#pending = splitChain(line);
    while (!seat.question) {
      const command = this.#pending.shift();
      if (command === undefined) return;
      this.#print(runCommand(desk, seat, command));
    }
  }

  #print({ reply, chatter }: Output): void {
    const { quirks } = this.desk;
    const { question } = this.#seat;
    const inside = quirks.chatterInsideReplies || question !== undefined;
    let text = asText(inside ? reply.toSpliced(1, 0, ...chatter) : reply);
    if (question) text += asText(popupLines(question));
    else if (!(quirks.onePromptPerChain && this.#pending.length > 0)) text += this.#prompt();
    this.peer.send(inside ? text : text + asText(chatter));
    this.events.chatter(chatter, this.peer);
  }

  #prompt(): string {
    const { beforePrompt = "\r", barePrompts } = this.desk.quirks;
    const { place, defaultKeyword } = this.#seat;
    if (place.length === 0) return `${beforePrompt} [${defaultKeyword}]>${barePrompts ? "" : "\x1b[K"}`;
    const titles = place.map((index, depth) => {
      if (depth === 0 && index === EDIT_SETUP) return "EditSetup";
      const node = placeAt(this.desk.show, place.slice(0, depth + 1));
      return node?.title ?? `${node?.name} ${index}`;
    });
    return `${beforePrompt}${titles.join("/")} >\x1b[K`;
  }
}

function popupLines({ text, labels }: OpenQuestion): string[] {
  const choices = labels.map((label, position) => (position === 0 ? `[1]: ${label}` : ` ${position + 1} : ${label}`));
  return ["", `${text} :`, ...choices];
}
