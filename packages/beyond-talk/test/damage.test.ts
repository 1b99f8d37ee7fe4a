import fc from "fast-check";
import { expect, it } from "vitest";
import { readProperty } from "../src/index.js";
import { rig } from "./support.js";

const STRAY_LINES = ["OK", "Hello!", "5.5", "ERROR Line: 1, Error: x", "cw0=7", "echo 1", "", "\r", "\xff\x00"];

it("gives the true value or a typed error, whatever lines come before a reply", async () => {
  const { sim, tcp } = await rig();
  let values = 0;
  const noise = fc.array(fc.oneof(fc.constantFrom(...STRAY_LINES), fc.string({ unit: "binary" })), { maxLength: 4 });
  const property = fc.asyncProperty(noise, fc.integer({ min: 1, max: 9 }), async (lines, splitBytes) => {
    sim.faults = {};
    tcp.close();
    await tcp.begin();
    const stray = Buffer.from(lines.map((line) => `${line}\r\n`).join(""));
    sim.faults = { splitBytes, garble: (reply) => (reply.includes("=120") ? Buffer.concat([stray, reply]) : reply) };
    const reading = await readProperty(tcp, "Master.BPM").catch((error) => error);
    if (reading instanceof Error)
      return void expect(reading).toMatchObject({ code: expect.stringMatching(/^[a-z_]+$/) });
    values++;
    expect(reading.value).toBe(120);
  });
  await fc.assert(property, { seed: 16_063, numRuns: 80 });
  expect(values).toBeGreaterThan(40);
});
