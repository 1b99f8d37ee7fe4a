import { type OscArgInput, toBuffer } from "osc-min";
import { OscError } from "./errors.js";
import { MAX_PACKET_BYTES, type OscArgument, type OscMessage } from "./message.js";

const FORBIDDEN_IN_ADDRESS = /[^!-~]|[#*,?[\]{}]/;

/** Says why text is not the address of exactly one OSC method. Patterns are refused: they could reach any method. */
export function oscAddressProblem(address: string): string | undefined {
  if (!address.startsWith("/")) return "it must start with /";
  if (address.endsWith("/") || address.includes("//")) return "it has an empty part";
  const forbidden = FORBIDDEN_IN_ADDRESS.exec(address);
  return forbidden ? `it may not contain ${JSON.stringify(forbidden[0])}` : undefined;
}

/** Throws an `OscError` for anything that would not arrive as it was given. */
export function encodeOsc({ address, args = [] }: OscMessage): Buffer {
  const problem = oscAddressProblem(address);
  if (problem) throw invalid(`${JSON.stringify(address.slice(0, 200))} is not an OSC address: ${problem}.`);
  const view = toBuffer({ address, args: args.map(checked) });
  if (view.byteLength > MAX_PACKET_BYTES) throw invalid(`An OSC message may take at most ${MAX_PACKET_BYTES} bytes.`);
  return Buffer.from(view.buffer, view.byteOffset, view.byteLength);
}

function checked(argument: OscArgument, index: number): OscArgInput {
  const demand = (fits: boolean, what: string): void => {
    if (!fits) throw invalid(`OSC argument ${index + 1} must be ${what}.`);
  };
  switch (argument.type) {
    case "i":
      demand((argument.value | 0) === argument.value, "a whole number that fits in 32 bits");
      return { type: "integer", value: argument.value };
    case "h":
      demand(BigInt.asIntN(64, argument.value) === argument.value, "a whole number that fits in 64 bits");
      return { type: "bigint", value: argument.value };
    case "f":
      demand(Number.isFinite(Math.fround(argument.value)), "a finite number that fits in a 32-bit float");
      return { type: "float", value: argument.value };
    case "d":
      demand(Number.isFinite(argument.value), "a finite number");
      return { type: "double", value: argument.value };
    case "s":
      demand(!argument.value.includes("\0"), "text without a zero byte");
      return { type: "string", value: argument.value };
    case "b":
      return { type: "blob", value: argument.value };
    case "T":
      return { type: "true" };
    case "F":
      return { type: "false" };
    case "N":
      return { type: "null" };
    case "I":
      return { type: "bang" };
    default:
      throw invalid(`OSC argument ${index + 1} must have one of the types i, h, f, d, s, b, T, F, N and I.`);
  }
}

const invalid = (message: string): OscError => new OscError("invalid_osc_message", message);
