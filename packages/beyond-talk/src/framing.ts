// Talk has no prompt, length or request id. Some lines may draw no status, and printed text can look like one, so any
// line that is not a plain command is followed by a fence: requests whose replies are known.

export type EchoMode = 0 | 1 | 2;

/** `silent`: BEYOND went on to the next request without a status, so it read the line and reported nothing. */
export type ReplyStatus = "ok" | "error" | "silent";

export interface ParsedReply {
  status: ReplyStatus;
  /** What the line printed, without its echo or status. */
  output: string[];
  /** BEYOND's words after `Error:`, and the whole line that held them. */
  error?: { message: string; replyLine: string };
}

/** The requests to write for one line, and how to tell what came of it. */
export interface Frame {
  requests: readonly string[];
  isComplete(heard: readonly string[]): boolean;
  parse(heard: readonly string[]): ParsedReply;
}

const ERROR_LINE = /^ERROR Line: ?\d+, ?Error: ?(.*)$/s;
const VERSION_LINE = /^\d+\.\d/;
const PRINTS = /\b(hello|write|writeln|qlog|execcmd)\b/i;
const PLAIN_COMMAND = /^\s*(?!(?:var|globalvar|if|goto|exit|restart)\b)[a-z]\w*(?:[\s(][^=;]*)?$/i;

/** Quoted text is only text, unless `ExecCmd` runs it. */
const maySetEcho = (line: string): boolean =>
  /\becho\b/i.test(/execcmd/i.test(line) ? line : line.replace(/"[^"]*"/g, ""));

export const isError = (line: string): boolean => ERROR_LINE.test(line);
export const isStatus = (line: string): boolean => line === "OK" || isError(line);

/** A run of `Version` requests and a `Hello`. */
export class Fence {
  readonly requests: readonly string[];

  constructor(private readonly versions: number) {
    this.requests = [...Array<string>(versions).fill("Version"), "Hello"];
  }

  /** Where the fence's replies begin, or -1 when `heard` does not end with them. */
  startIn(heard: readonly string[]): number {
    let end = heard.length;
    for (let index = this.versions; index >= 0; index--) {
      const answer = heard[end - 2] ?? "";
      // Text from a `Write` has no line end of its own, so it may lead the first line that follows.
      const answered = index === this.versions ? answer.endsWith("Hello!") : VERSION_LINE.test(answer);
      if (!answered || heard[end - 1] !== "OK") return -1;
      end -= 2;
      if (heard[end - 1] === this.requests[index]?.toLowerCase()) end--;
    }
    return end;
  }
}

/** `lastStatusWins` is for a line that prints, where anything before the last status is only text. */
function parseBody(line: string, body: readonly string[], lastStatusWins: boolean): ParsedReply {
  const isEcho = body[0] !== "OK" && body[0]?.trim().toLowerCase() === line.trim().toLowerCase();
  const lines = isEcho ? body.slice(1) : [...body];
  const firstError = lastStatusWins ? -1 : lines.findIndex(isError);
  const at = firstError >= 0 ? firstError : lines.findLastIndex(isStatus);
  if (at < 0) return { status: "silent", output: lines };
  const replyLine = lines[at] as string;
  const output = lines.filter((text, index) => index !== at && (lastStatusWins || !isStatus(text)));
  const message = ERROR_LINE.exec(replyLine)?.[1];
  return message === undefined ? { status: "ok", output } : { status: "error", output, error: { message, replyLine } };
}

/** Ends at the first status. */
export const unfenced = (line: string): Frame => ({
  requests: [line],
  isComplete: (heard) => heard.some(isStatus),
  parse: (heard) => parseBody(line, heard, false),
});

export function frameFor(line: string, echoMode: EchoMode): Frame {
  const prints = PRINTS.test(line);
  // A statement prints one line at most, so this fence is longer than anything the line could print.
  const fence = new Fence(prints ? Math.ceil(line.split(";").length / 2) : 0);
  const isComplete = (heard: readonly string[]): boolean => fence.startIn(heard) >= 0;
  const body = (heard: readonly string[]): readonly string[] => heard.slice(0, fence.startIn(heard));

  if (echoMode === 0 || maySetEcho(line)) {
    const restore = `Echo ${echoMode || 1}`;
    return {
      requests: [...(echoMode === 0 ? ["Echo 0"] : []), line, restore, ...fence.requests],
      isComplete,
      parse(heard) {
        // An OK here may answer either Echo, so it says nothing about the line.
        const rest = body(heard).filter((text) => text !== "OK" && !/^echo \d$/.test(text));
        return parseBody(line, rest, false);
      },
    };
  }
  if (!prints && PLAIN_COMMAND.test(line)) return unfenced(line);
  return { requests: [line, ...fence.requests], isComplete, parse: (heard) => parseBody(line, body(heard), prints) };
}
