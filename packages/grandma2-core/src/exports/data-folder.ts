import { existsSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { CallError, readUserFile } from "@cuewire/safety-core";
import type { ShowExport } from "./parse-export.js";

const POLL_MS = 50;
/** Only files named like this are ever written or deleted. */
const OURS = /^cuewire_\w+$/;

/** The exports that this process is waiting for. */
const awaited = new Set<string>();

/** The `importexport` folder of a console's data folder, as this machine sees it. */
export class DataFolder {
  readonly #exchange: string;

  constructor(
    path: string,
    private readonly patienceMs: number = 10_000,
  ) {
    this.#exchange = join(path, "importexport");
    if (!existsSync(this.#exchange)) {
      throw new CallError(
        "data_dir_invalid",
        `${path} has no importexport folder. Name the folder that the console's $PATH variable shows, or a share of it.`,
      );
    }
  }

  /** `name`, unless another call still waits for a file of that name and would take this one. */
  freeName(name: string): string {
    let free = name;
    for (let copy = 2; awaited.has(this.#pathOf(free)); copy += 1) free = `${name}_${copy}`;
    return free;
  }

  /** Done before an export too, so that an old file is never taken for a new one. */
  remove(name: string): void {
    this.#change(name, (path) => rmSync(path, { force: true }));
  }

  write(name: string, xml: string): void {
    this.#change(name, (path) => writeFileSync(path, xml));
  }

  /** Waits for an export to be whole, since the prompt may come back first or a share may lag, then deletes it. */
  async take(name: string, signal?: AbortSignal): Promise<ShowExport> {
    const path = this.#pathOf(name);
    const deadline = Date.now() + this.patienceMs;
    awaited.add(path);
    try {
      for (; Date.now() < deadline && !signal?.aborted; await sleep(POLL_MS)) {
        const xml = existsSync(path) ? new TextDecoder().decode(readUserFile(path)) : "";
        if (xml.trimEnd().endsWith("</MA>")) return (await import("./parse-export.js")).parseExport(xml);
      }
    } finally {
      awaited.delete(path);
      this.remove(name);
    }
    throw new CallError(
      "export_missing",
      `No whole export appeared at ${path}. Check that this is the console's data folder, and that its internal drive is selected.`,
    );
  }

  #pathOf(name: string): string {
    if (!OURS.test(name)) throw new RangeError(`${name} does not start with cuewire_ or is not one word.`);
    return join(this.#exchange, `${name}.xml`);
  }

  #change(name: string, change: (path: string) => void): void {
    const path = this.#pathOf(name);
    try {
      change(path);
    } catch (cause) {
      const message = `The console's data folder must be writable: ${(cause as Error).message}.`;
      throw new CallError("data_dir_invalid", message, { cause });
    }
  }
}
