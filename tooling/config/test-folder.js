import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Vitest's global set-up: every temporary folder of a run goes under one, which is removed at the end. */
export default function setup() {
  const folder = mkdtempSync(join(tmpdir(), "cuewire-tests-"));
  process.env.CUEWIRE_TEST_FOLDER = folder;
  return () => rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
}
