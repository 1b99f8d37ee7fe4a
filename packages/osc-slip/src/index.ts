export { decodeOsc } from "./decode.js";
export { encodeOsc, oscAddressProblem } from "./encode.js";
export { OscError, type OscErrorCode } from "./errors.js";
export type { OscArgument, OscMessage } from "./message.js";
export type { OscSender, OscSenderOptions } from "./sender.js";
export { encodeSlip, SlipDecoder, type SlipDecoderOptions, type SlipFault } from "./slip.js";
export { TcpSender, type TcpSenderOptions } from "./tcp-sender.js";
export { type OscOrigin, UdpListener, type UdpListenerEvents } from "./udp-listener.js";
export { UdpSender } from "./udp-sender.js";
