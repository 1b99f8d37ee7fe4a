export { diagnoseRoom } from "./diagnose.js";
export { findControls } from "./find.js";
export { CONTROL_KINDS } from "./roles.js";
export { RoomStates } from "./states.js";
export type { RoomContext } from "./survey.js";
export { unmatchedRules } from "./unmatched-rules.js";
export { watchControls } from "./watch.js";
