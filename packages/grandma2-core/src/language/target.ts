import type { Block } from "./id-list.js";

/** Objects that a statement reaches. Cues belong to the family `Sequence`, and pages to `Executor`. */
export interface Target extends Block {
  /** Absent when it could be any object at all. */
  family?: string;
  /** Its stored data changes, as opposed to its being played, selected or copied from. */
  changed: boolean;
  /** Its `name` is that of a page, not of an executor. */
  isPage?: boolean;
  /** The statement may or may not reach it. */
  possible?: boolean;
}

export const ANYTHING: Target = { changed: true, possible: true };
