export type { Reader } from "./connection/reader.js";
export type { Sendable } from "./connection/sendable.js";
export { classifyLine, classifyLines, type Ma2Command } from "./language/classify.js";
export { type ExplainedCommand, explainLine } from "./language/explain.js";
export type { ScopeTier } from "./language/findings.js";
export { KEYWORDS, type Keyword } from "./language/keywords.js";
export { outOfScope } from "./policy/scope.js";
export { venueRules } from "./policy/venue.js";
export type { Popup, PopupChoice, Reply, Row, Variable } from "./replies/reply.js";
