export { type Batch, type PlanOptions, planBatch } from "./batch.js";
export type { Level, ReadValue, TalkCommand, TalkLine } from "./command.js";
export { checkPath, checkValue, doubtAbout, isSameValue, planWrite } from "./property.js";
export { type CheckedScript, checkScript } from "./script.js";
export { type BeyondVenueKeys, beyondVenueRules } from "./venue.js";
