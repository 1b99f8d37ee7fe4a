import { lstatSync, rmSync } from "node:fs";
import { join } from "node:path";
import { isMissing, writePrivateJson } from "./files.js";

/** The lock on every server that shares a home folder, running or not. */
export class Lock {
  readonly #path: string;

  constructor(home: string) {
    this.#path = join(home, "lock.json");
  }

  /** Only a lock that is known to be absent counts as off. */
  isOn(): boolean {
    try {
      lstatSync(this.#path);
      return true;
    } catch (error) {
      return !isMissing(error);
    }
  }

  lock(): void {
    writePrivateJson(this.#path, { version: 1, since: new Date().toISOString() });
  }

  unlock(): void {
    rmSync(this.#path, { force: true, recursive: true });
  }
}
