import type { Stage } from "../stage.js";
import { beyondStage } from "./beyond.js";
import { grandma2Stage } from "./grandma2.js";
import { qsysStage } from "./qsys.js";
import { zerosStage } from "./zeros.js";

/** Each takes a folder for any files that it needs. */
export const STAGES: Record<string, (folder: string) => Stage | Promise<Stage>> = {
  grandma2: grandma2Stage,
  zeros: zerosStage,
  beyond: beyondStage,
  qsys: qsysStage,
};
