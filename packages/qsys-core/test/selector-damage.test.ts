import { CallError } from "@cuewire/safety-core";
import fc from "fast-check";
import { expect, it } from "vitest";
import { selectChannels } from "../src/mixer/selector.js";

const AVAILABLE = [1, 2, 3, 4, 6, 7, 8];
const PIECES = [..."1234568 ,-–!*.x\t", " ", " ", "0", "1e1", "9".repeat(400), "٣"];

it("picks channels that exist from any text, in order and never one that is left out, or says why not", () => {
  let picked = 0;
  const text = fc.array(fc.constantFrom(...PIECES), { maxLength: 7 }).map((pieces) => pieces.join(""));
  const property = fc.property(text, (selector) => {
    let chosen: number[];
    try {
      chosen = selectChannels(`!3 ${selector}`, AVAILABLE, "input");
    } catch (error) {
      return void expect(error).toBeInstanceOf(CallError);
    }
    picked++;
    expect(chosen).toEqual(AVAILABLE.filter((channel) => channel !== 3 && chosen.includes(channel)));
    expect(selector).not.toMatch(/[.xe9٣]/);
  });
  fc.assert(property, { seed: 1710, numRuns: 3000 });
  expect(picked).toBeGreaterThan(100);
});
