export {
  type Framing,
  type Handshake,
  type ReplyOptions,
  TelnetClient,
  type TelnetEvents,
  type TelnetOptions,
} from "./client.js";
export type { Piece } from "./pieces.js";
