import { newFolder } from "@cuewire/test-kit";
import { expect, it } from "vitest";
import { runCampaign } from "../src/campaign.js";
import { STAGES } from "../src/consoles/index.js";
import { checkInvariants } from "../src/invariants.js";
import { Random } from "../src/random.js";
import { writeScript } from "../src/script.js";

const HANG_GUARD_MS = 240_000;

it.each(Object.keys(STAGES))(
  "%s keeps every invariant through a short campaign",
  async (name) => {
    const home = newFolder();
    const campaign = await runCampaign(await STAGES[name](home), { seed: 1, calls: 320, home });
    const { "Memory flat": _, ...findings } = checkInvariants(campaign);
    expect(Object.values(findings).flatMap(({ violations }) => violations)).toEqual([]);
    // ZerOS never answers, so it claims no success that could be false.
    const idle = Object.keys(findings).filter((invariant) => findings[invariant].examined === 0);
    expect(idle).toEqual(name === "zeros" ? ["No false success"] : []);
    expect(campaign.faults.kills).toBeGreaterThan(0);
    expect(campaign.faults.restarts).toBeGreaterThan(0);
  },
  HANG_GUARD_MS,
);

it(
  "catches a server that lets through what it should not",
  async () => {
    const home = newFolder();
    const unguarded = { ...(await STAGES.zeros(home)), venue: "zeros:\n  min_go_interval_ms: 0\n" };
    const findings = checkInvariants(await runCampaign(unguarded, { seed: 1, calls: 120, home }));
    expect(findings["No write twice"].violations[0]).toMatch(/playback\/go\/\d+ arrived 2 times/);
    expect(findings["None that policy forbids"].violations[0]).toMatch(/\(sent\) reached the console/);
  },
  HANG_GUARD_MS,
);

it("makes the same calls and faults from the same seed", async () => {
  const stage = await STAGES.qsys(newFolder());
  const script = (seed) => JSON.stringify(writeScript(stage, new Random(seed), 500, 500));
  expect(script(7)).toBe(script(7));
  expect(script(7)).not.toBe(script(8));
});
