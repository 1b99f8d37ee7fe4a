/** One argument, under its OSC type tag. */
export type OscArgument =
  | { type: "i" | "f" | "d"; value: number }
  | { type: "h"; value: bigint }
  | { type: "s"; value: string }
  | { type: "b"; value: Uint8Array }
  | { type: "T"; value: true }
  | { type: "F"; value: false }
  | { type: "N" | "I"; value: null };

export interface OscMessage {
  address: string;
  args?: readonly OscArgument[];
}

/** The most that one UDP datagram can carry, rounded down to OSC's four bytes. It is also the cap on a SLIP frame. */
export const MAX_PACKET_BYTES = 65_504;
