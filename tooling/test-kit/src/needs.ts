import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { repoRoot } from "./client.js";

/** In CI nothing counts as missing, so a test that lacks what it needs fails there rather than skips. */
const inCi = Boolean(process.env.CI) && !process.env.CUEWIRE_TESTS_MAY_SKIP;

/** A path in the folder of other people's captures, which is kept beside the checkout. */
export const sharedPath = (...parts: string[]): string => join(repoRoot, "..", "shared", ...parts);

/** Use as `it.skipIf(!hasShared)`. */
export const hasShared: boolean = inCi || existsSync(sharedPath("consoles"));

export const findProgram = (name: string): string | undefined =>
  (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => join(folder, name))
    .find((path) => existsSync(path));

/** Use as `it.skipIf(!hasProgram("oscdump"))`. */
export const hasProgram = (name: string): boolean => inCi || findProgram(name) !== undefined;

/** Whether `runInTerminal` works here. */
export const hasTerminal: boolean = process.platform === "linux" && hasProgram("script");
