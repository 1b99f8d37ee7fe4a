export { QrcClient, type QrcClientOptions, type QrcEvents } from "./client.js";
export { QRC_ERROR, QrcError } from "./errors.js";
export type { QrcMethod, QrcParams, QrcRequest, QrcResult } from "./methods.js";
export type * from "./types.js";
