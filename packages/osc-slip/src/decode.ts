import { fromBuffer, type OscArgOutputOrArray, type OscMessageOutput } from "osc-min";
import { OscError } from "./errors.js";
import { MAX_PACKET_BYTES, type OscArgument, type OscMessage } from "./message.js";

const BUNDLE_MARK = Buffer.from("#bundle\0");
const BUNDLE_HEADER_BYTES = 16;
const MAX_NESTING = 200;

/** The messages of a packet in order, with bundles opened and their times dropped. One fault refuses the whole packet. */
export function decodeOsc(packet: Uint8Array): Required<OscMessage>[] {
  if (packet.length > MAX_PACKET_BYTES) throw malformed(`it is longer than ${MAX_PACKET_BYTES} bytes`);
  return [...messagesIn(Buffer.from(packet.buffer, packet.byteOffset, packet.length), 0)];
}

// Bundles are opened here because osc-min skips a bad element in silence.
function* messagesIn(packet: Buffer, depth: number): Generator<Required<OscMessage>> {
  if (packet.length % 4 !== 0) throw malformed("its length is not a multiple of four");
  if (!BUNDLE_MARK.equals(packet.subarray(0, BUNDLE_MARK.length))) {
    yield decodeMessage(packet);
    return;
  }
  if (depth >= MAX_NESTING) throw malformed(`its bundles are nested more than ${MAX_NESTING} deep`);
  if (packet.length < BUNDLE_HEADER_BYTES) throw malformed("a bundle has no time tag");
  for (let start = BUNDLE_HEADER_BYTES; start < packet.length; ) {
    const end = start + 4 + packet.readUInt32BE(start);
    if (end > packet.length) throw malformed("an element is longer than its bundle");
    yield* messagesIn(packet.subarray(start + 4, end), depth + 1);
    start = end;
  }
}

function decodeMessage(packet: Buffer): Required<OscMessage> {
  const message = parse(packet);
  if (message instanceof Error) throw malformed(message.message, message);
  if (hasSurplus(packet, message)) throw malformed("bytes follow its last argument");
  return { address: message.address, args: message.args.map(tagged) };
}

function parse(packet: Buffer): OscMessageOutput | Error {
  try {
    return fromBuffer(packet) as OscMessageOutput;
  } catch (error) {
    return error as Error;
  }
}

/** osc-min does not say how much it read, so see whether the message is whole without its last word. */
function hasSurplus(packet: Buffer, { address, args }: OscMessageOutput): boolean {
  // With no arguments, the last word may be the type tags, which old senders leave out.
  if (args.length === 0) return packet.length > (Buffer.byteLength(address) & ~3) + 8;
  const shorter = parse(packet.subarray(0, -4));
  return !(shorter instanceof Error) && shorter.args.length === args.length;
}

function tagged(argument: OscArgOutputOrArray): OscArgument {
  switch (argument.type) {
    case "integer":
      return { type: "i", value: argument.value };
    case "bigint":
      return { type: "h", value: argument.value };
    case "float":
      return { type: "f", value: argument.value };
    case "double":
      return { type: "d", value: argument.value };
    case "string":
    case "symbol":
      return { type: "s", value: argument.value };
    case "blob": {
      const { buffer, byteOffset, byteLength } = argument.value;
      return { type: "b", value: new Uint8Array(buffer, byteOffset, byteLength).slice() };
    }
    case "true":
      return { type: "T", value: true };
    case "false":
      return { type: "F", value: false };
    case "null":
      return { type: "N", value: null };
    case "bang":
      return { type: "I", value: null };
    default:
      throw malformed(`arguments of type ${argument.type} are not supported`);
  }
}

const malformed = (why: string, cause?: Error): OscError =>
  new OscError("malformed_osc_packet", `Cannot read an OSC packet: ${why}.`, { cause });
