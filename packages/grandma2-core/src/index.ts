export type { Reader } from "./connection/reader.js";
export type { Sendable } from "./connection/sendable.js";
export type { Popup, PopupChoice, Reply, Row, Variable } from "./replies/reply.js";
