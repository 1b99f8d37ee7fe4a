import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { newFolder } from "@cuewire/test-kit/client";
import { runCampaign } from "./campaign.js";
import { STAGES } from "./consoles/index.js";
import { checkInvariants } from "./invariants.js";
import { report } from "./report.js";

/** A call takes up to three marks, and there are 900,000. */
const MOST_CALLS = 250_000;
/** In a shorter run the compiler's own warming up looks like a leak. */
const LEAST_CALLS_FOR_MEMORY = 10_000;

function wholeNumber(flag: string, text: string, least: number, most: number): number {
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  throw new Error(`--${flag} takes a whole number from ${least} to ${most}.`);
}

function readFlags(): { calls: number; seed: number; consoles: string[] } {
  const { values } = parseArgs({
    options: {
      calls: { type: "string", default: "10000" },
      seed: { type: "string", default: "1" },
      console: { type: "string", multiple: true, default: Object.keys(STAGES) },
    },
  });
  if (!values.console.every((name) => Object.hasOwn(STAGES, name))) {
    throw new Error(`--console takes one of ${Object.keys(STAGES).join(", ")}.`);
  }
  const calls = wholeNumber("calls", values.calls, 1, MOST_CALLS);
  return { calls, seed: wholeNumber("seed", values.seed, 0, 2 ** 31 - 1), consoles: values.console };
}

let flags: ReturnType<typeof readFlags>;
try {
  flags = readFlags();
} catch (error) {
  console.error((error as Error).message);
  process.exit(2);
}

const { calls, seed, consoles } = flags;
const measureMemory = calls >= LEAST_CALLS_FOR_MEMORY && process.platform !== "win32";
for (const [name, stageIn] of Object.entries(STAGES).filter(([name]) => consoles.includes(name))) {
  console.log(`\n### ${name}: ${calls} calls, seed ${seed}\n`);
  const home = newFolder();
  const start = performance.now();
  const campaign = await runCampaign(await stageIn(home), { seed, calls, home, measureMemory });
  const findings = checkInvariants(campaign);
  console.log(`Time: ${Math.round((performance.now() - start) / 1000)} s\n${report(campaign, findings)}`);
  if (Object.values(findings).some(({ violations }) => violations.length > 0)) {
    writeFileSync(join(home, "evidence.json"), JSON.stringify(campaign));
    console.log(`\nThe journal and evidence.json are in ${home}.`);
    console.log(`Again: npm run soak -- --console ${name} --seed ${seed} --calls ${calls}`);
    process.exitCode = 1;
  } else {
    rmSync(home, { recursive: true });
  }
}
