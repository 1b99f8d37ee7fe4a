import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { startZerosSimulator } from "@cuewire/simulators/zeros";
import { newFolder, runCli, writeVenue } from "@cuewire/test-kit";
import { strToU8, zipSync } from "fflate";
import { expect, it, onTestFinished } from "vitest";
import { HEAP_CAP, startCapped } from "./capped.js";

const LIMIT = 20_000_000;

function saved(name: string, content: string | Uint8Array): string {
  const path = join(newFolder(), name);
  writeFileSync(path, content);
  return path;
}

const laughs = Array.from({ length: 30 }, (_, level) => `&a${level + 1} [*a${level}, *a${level}]`).join(", ");

it.each([
  ["is over 20 MB", () => "#".repeat(LIMIT + 1), /limit of 20 MB/],
  ["is over 250 kB", () => "#".repeat(250_001), /limit of 250 kB/],
  ["is 20 MB of rules", () => `zeros:\n  protect:\n${"  - gm\n".repeat(2_850_000)}`, /limit of 250 kB/],
  ["nests 20,000 deep", () => `zeros:\n  protect: ${"[".repeat(20_000)}`, /line \d/],
  ["has aliases that multiply", () => `zeros:\n  protect: [&a0 gm, ${laughs}]`, /alias/],
])("refuses writes while the venue file %s", async (_, venue, message) => {
  const home = newFolder();
  const { call } = await startCapped("zeros", { home, args: ["--sim"] });
  writeVenue(home, venue());
  expect(await call("go_cue")).toMatchObject({ code: "venue_invalid", error: expect.stringMatching(message) });
  writeVenue(home, "");
  expect(await call("go_cue")).toMatchObject({ outcome: "sent" });
});

it.each([
  ["over 20 MB", () => "x".repeat(LIMIT + 1), /limit of 20 MB/],
  ["50,001 rows", () => `Cue,Name\n${"1,A\n".repeat(50_000)}`, /50,?000 rows/],
  ["5,000,001 cells", () => `Cue,Name\n${",".repeat(4_999_998)}x`, /5,?000,?000 cells/],
  ["20 MB of empty cells", () => `Cue,Name\n${",".repeat(LIMIT - 10)}x`, /5,?000,?000 cells/],
  [
    "a workbook that unpacks to over 20 MB",
    () => zipSync({ "a.xml": new Uint8Array(LIMIT + 1) }, { level: 1 }),
    /20 MB/,
  ],
  [
    "a workbook with a cell far out",
    () => zipSync({ "a.xml": strToU8('<c r="CW49505"><v>1</v></c>') }),
    /5,?000,?000 cells/,
  ],
])("refuses a cue sheet of %s, and still fires by number", async (_, content, message) => {
  const desk = await startZerosSimulator();
  onTestFinished(() => desk.stop());
  const env = { ZEROS_IP: desk.host, ZEROS_PORT: String(desk.port), ZEROS_CUE_SHEET: saved("cues", content()) };
  const { call } = await startCapped("zeros", { env });
  expect(await call("list_cues")).toMatchObject({ ok: false, error: expect.stringMatching(message) });
  expect(await call("fire_cue", { cue: 1 })).toMatchObject({ outcome: "sent" });
});

it.each([
  ["a page of over 20 MB", "grandma2", () => ["--sim", "ingest", saved("a.md", "x".repeat(LIMIT + 1))], {}, /20 MB/],
  [
    "a settings file of over 20 MB",
    "qsys",
    () => ["--sim", "--dotenv", saved("env", "#".repeat(LIMIT + 1))],
    {},
    /20 MB/,
  ],
  ["65 universes", "zeros", () => [], { ZEROS_SACN_UNIVERSES: "1-64,65" }, /at most 64/],
])("the command line refuses %s", async (_, app, args, env, message) => {
  const { code, stdout, stderr } = await runCli(`${app}-mcp`, args(), { env: { ...HEAP_CAP, ...env } });
  expect(stdout + stderr).toMatch(message);
  expect(code).not.toBe(0);
});
