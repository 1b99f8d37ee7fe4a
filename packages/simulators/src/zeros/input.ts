import { fromBuffer, type OscPacketOutput } from "osc-min";
import type { ZerosBehaviour } from "./behaviour.js";
import { Fault } from "./playback.js";

const END = "\xc0";
const BAD_ESCAPE = /\xdb(?![\xdc\xdd])/;

/** The commands in an OSC packet, each with its arguments joined on to its address. Throws a `Fault`. */
export function commandsIn(packet: Buffer): string[] {
  try {
    return flatten(fromBuffer(packet));
  } catch (error) {
    throw error instanceof Fault ? error : new Fault("it is not OSC");
  }
}

function flatten(packet: OscPacketOutput): string[] {
  if (packet.oscType === "bundle") {
    if (packet.timetag.join() !== "0,1") throw new Fault("the bundle is not immediate");
    return packet.elements.flatMap(flatten);
  }
  const parts = packet.args.map((argument) => {
    if (argument.type !== "string") throw new Fault("only text arguments are simulated");
    return argument.value;
  });
  return [[packet.address, ...parts].join("/")];
}

/** Undoes SLIP for one connection, working on text with a character for each byte. */
export function slipReader(
  behaviour: ZerosBehaviour,
  onFrame: (frame: Buffer) => void,
  onFault: (fault: string) => void,
): (chunk: Buffer) => void {
  let held = "";
  let opened = false;
  return (chunk) => {
    const frames = (held + chunk.toString("latin1")).split(END);
    // Keeping one byte more than fits is enough to know that the frame is too long.
    held = (frames.pop() ?? "").slice(0, behaviour.maxFrameBytes + 1);
    for (const frame of frames) {
      const hadLeadingEnd = opened;
      opened = frame === "";
      if (frame === "") continue;
      if (frame.length > behaviour.maxFrameBytes) onFault("the frame is too long");
      else if (BAD_ESCAPE.test(frame)) onFault("the frame has a bad escape");
      else if (behaviour.needsLeadingEnd && !hadLeadingEnd) onFault("the frame has no leading END");
      else onFrame(Buffer.from(frame.replaceAll("\xdb\xdc", END).replaceAll("\xdb\xdd", "\xdb"), "latin1"));
    }
  };
}
