import { readFileSync, statSync } from "node:fs";
import { CallError } from "./call-error.js";

const MAX_USER_FILE_BYTES = 20_000_000;

/** Reads a file that a person named. Anything missing, irregular or over 20 MB is refused with a `CallError`. */
export function readUserFile(path: string): Buffer {
  try {
    const stats = statSync(path);
    if (!stats.isFile()) throw new CallError("file_unreadable", `${path} is not a file.`);
    if (stats.size > MAX_USER_FILE_BYTES) throw new CallError("file_too_large", `${path} is over the limit of 20 MB.`);
    return readFileSync(path);
  } catch (cause) {
    if (cause instanceof CallError) throw cause;
    if ((cause as NodeJS.ErrnoException).code === "ENOENT")
      throw new CallError("file_missing", `${path} does not exist.`, { cause });
    throw new CallError("file_unreadable", `${path} cannot be read: ${(cause as Error).message}.`, { cause });
  }
}
