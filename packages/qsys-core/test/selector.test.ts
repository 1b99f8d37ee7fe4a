import fc from "fast-check";
import { expect, it } from "vitest";
import { selectChannels, selectorOf } from "../src/mixer/selector.js";

const eight = [1, 2, 3, 4, 5, 6, 7, 8];
const select = (selector: string) => selectChannels(selector, eight, "input");

it.each([
  ["3", [3]],
  ["1 2,5", [1, 2, 5]],
  ["1-6 !3", [1, 2, 4, 5, 6]],
  ["* !3-5", [1, 2, 6, 7, 8]],
  ["!2 1-3 2", [1, 3]],
  [" 7 – 8,\t1 , ! 7", [1, 8]],
])("reads %j", (selector, channels) => {
  expect(select(selector)).toEqual(channels);
});

it.each(["", "!3", "* !*", "0", "9", "* !9", "3-1", "1-", "-1", "1-2-3", "1.5", "1e0", "all"])(
  "refuses %j",
  (selector) => {
    expect(() => select(selector)).toThrow(expect.objectContaining({ name: "CallError" }));
  },
);

it("spells any channels so that they read back the same", () => {
  const property = fc.property(fc.subarray(eight, { minLength: 1 }), (channels) => {
    expect(select(selectorOf(channels))).toEqual(channels);
  });
  fc.assert(property, { seed: 1710 });
});
