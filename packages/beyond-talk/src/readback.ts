import { randomUUID } from "node:crypto";
import { TalkError } from "./errors.js";
import type { OscListener } from "./osc-listener.js";
import { rawQuery, type TalkReply, type TalkTcp } from "./tcp.js";
import type { TalkUdp } from "./udp.js";

/** OSC's tags: a float, an integer, a string. */
export type TypeTag = "f" | "i" | "s";

export interface Reading {
  path: string;
  value: number | string;
  /** OSC carries 32-bit floats, so a value read that way has about seven digits. */
  via: "writeln" | "osc";
  /** The word that tied the answer to this request. */
  requestId: string;
  /** What BEYOND said to the request. Absent over UDP. */
  reply?: TalkReply | undefined;
}

export interface ReadOptions {
  /** Where the answer arrives when `WriteLn` gives none, and always over UDP. */
  osc?: OscListener;
  /** Default `f`. */
  typeTag?: TypeTag;
  /** How long to wait for OSC. Default 3000. */
  timeoutMs?: number;
}

const PATH = /^[a-z]\w*(\.\w+)+$/i;
const DECIMAL = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;
const FLOAT_DIGITS = 7;

/** The format is unknown, and Windows may print a decimal comma. */
function parseNumber(printed: string): number | undefined {
  const text = printed.trim().replace(",", ".");
  if (/^(true|false)$/i.test(text)) return Number(text.toLowerCase() === "true");
  return DECIMAL.test(text) ? Number(text) : undefined;
}

type Answer = Pick<Reading, "value" | "via" | "reply">;

function requireAccepted(path: string, { error }: TalkReply): void {
  if (error)
    throw new TalkError("read_failed", `BEYOND could not read ${path}: ${error.message}`, { rejection: error });
}

async function byWriteLn(talk: TalkTcp, path: string, typeTag: TypeTag, id: string): Promise<Answer | undefined> {
  const prefix = `${id}=`;
  const numberIn = (output: readonly string[]): number | undefined => {
    const line = output.findLast((text) => text.startsWith(prefix));
    return line === undefined ? undefined : parseNumber(line.slice(prefix.length));
  };
  const isWhole = typeTag === "s" ? undefined : (output: readonly string[]) => numberIn(output) !== undefined;
  const { reply, unmasked } = await talk[rawQuery](`WriteLn "${prefix}", ${path}`, isWhole);
  if (reply.error && /^unknown command/i.test(reply.error.message)) return undefined;
  const at = unmasked.findLastIndex((line) => line.startsWith(prefix));
  if (at < 0) {
    requireAccepted(path, reply);
    return undefined;
  }
  const number = typeTag === "s" ? undefined : numberIn(unmasked);
  const text = (): string => talk.redact(unmasked.slice(at).join("\n").slice(prefix.length));
  return {
    value: number === undefined ? text() : typeTag === "i" ? Math.round(number) : number,
    via: "writeln",
    reply,
  };
}

async function byOsc(talk: TalkTcp | TalkUdp, path: string, id: string, options: ReadOptions): Promise<Answer> {
  const { osc, typeTag = "f", timeoutMs = 3000 } = options;
  if (!osc) throw new TalkError("no_readback", `BEYOND printed no value for ${path}, and no OSC listener was given.`);
  const address = `/cuewire/${id}`;
  const request = `OscOutTTS "${address}", "${typeTag}", ${path}`;
  let reply: TalkReply | undefined;
  const { messages } = await osc.collect({
    addresses: [address],
    maxMessages: 1,
    timeoutMs,
    async onListening() {
      if (rawQuery in talk) reply = await talk.query(request);
      else await talk.send([request]);
      if (reply) requireAccepted(path, reply);
    },
  });
  const [value] = messages[0]?.args ?? [];
  if (typeof value === "string") return { value: rawQuery in talk ? talk.redact(value) : value, via: "osc", reply };
  if (typeof value === "number") {
    return { value: Number.isInteger(value) ? value : Number(value.toPrecision(FLOAT_DIGITS)), via: "osc", reply };
  }
  throw new TalkError(
    "no_readback",
    `No value for ${path} came back within ${timeoutMs} ms. Point BEYOND's OSC output at this machine, port ${osc.port}.`,
  );
}

/**
 * Reads one property: by `WriteLn` over TCP, else by OSC. BEYOND may answer 0 for a path that does not exist, so check
 * the path before trusting a 0.
 */
export async function readProperty(talk: TalkTcp | TalkUdp, path: string, options: ReadOptions = {}): Promise<Reading> {
  // The path is spliced into a line of script, so anything more than a path could run as a command.
  if (!PATH.test(path)) throw new TalkError("invalid_line", "A property path is names and indices joined by dots.");
  const requestId = `cw${randomUUID().slice(-12)}`;
  const printed = rawQuery in talk ? await byWriteLn(talk, path, options.typeTag ?? "f", requestId) : undefined;
  return { path, requestId, ...(printed ?? (await byOsc(talk, path, requestId, options))) };
}
