export { type Ma2Plan, readBack } from "./builders/plan.js";
export * as planners from "./builders/planners.js";
export { Connection, type ConnectionEvents, type ConnectionOptions } from "./connection/connection.js";
export type { Login } from "./connection/login.js";
export type { Reader } from "./connection/reader.js";
export type { Sendable } from "./connection/sendable.js";
export { stepResult } from "./connection/step.js";
export { classifyLine, classifyLines, type Ma2Command } from "./language/classify.js";
export { type ExplainedCommand, explainLine } from "./language/explain.js";
export type { ScopeTier } from "./language/findings/finding.js";
export { KEYWORDS, type Keyword } from "./language/keywords.js";
export { outOfScope } from "./policy/scope.js";
export { venueRules } from "./policy/venue.js";
export type { Popup, PopupChoice, Reply, Row, Variable } from "./replies/reply.js";
export { writerOf } from "./show/attribution.js";
export { type CheckOptions, checkShow, SHOW_CHECKS, type ShowCheck, type ShowReport } from "./show/check.js";
export { type Executor, readCues, readExecutors } from "./show/executors.js";
export { readShowFiles } from "./show/files.js";
export { orNone, readChildren, readCuesWithParts, readPresets } from "./show/objects.js";
export { type Fixture, type FixtureType, readFixtureTypes, readPatch } from "./show/patch.js";
export type { ExpectedFixtures } from "./show/patch-checks.js";
export { freeSlots, type SlotRequest } from "./show/slots.js";
export { compareSnapshots, type ShowChange, type ShowSnapshot, takeSnapshot } from "./show/snapshot.js";
export {
  type ConsoleUser,
  type DeskStatus,
  readGrandMaster,
  readStatus,
  readUsers,
  sharedLoginWarning,
} from "./show/status.js";
export { resolveTreePath, type TreeNode, type TreeWalk, type WalkOptions, walkTree } from "./show/tree.js";
