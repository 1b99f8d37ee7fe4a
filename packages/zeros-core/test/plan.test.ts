import { venueSectionSchema } from "@cuewire/safety-core";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { type DeskRequest, planCommand, venueRules } from "../src/index.js";

describe("numbers", () => {
  it.each([
    [20.0, "20"],
    ["20.0", "20"],
    ["1.5", "1.5"],
    ["001.50", "1.5"],
    ["100", "100"],
    [0.1 + 0.2, "0.3"],
    [1.1, "1.1"],
    [0.000001, "0.000001"],
    [-0, "0"],
  ])("spells the cue %j as %s", (cue, spelling) => {
    expect(planCommand({ action: "cue", cue, playback: 0 }).text).toBe(`/zeros/cue/go/0/${spelling}`);
  });

  it.each([
    "",
    "1/5",
    "*",
    "1 5",
    " 1",
    "1\n",
    "+1",
    "-1",
    "1e3",
    "1,5",
    "1.",
    ".5",
    "1.2.3",
    "0x1",
    "１",
    -1,
    1e21,
    1e-7,
    Number.NaN,
  ])("refuses the cue %j", (cue) => expect(() => planCommand({ action: "cue", cue })).toThrow(/is not a valid cue/));

  it.each<DeskRequest>([
    { action: "go", playback: 1.5 },
    { action: "macro", macro: 1.5 },
    { action: "grand_master", level: 100.0001 },
    { action: "grand_master", level: -1 },
    { action: "level", playback: 1, level: 50, fade: -0.0001 },
    { action: "view" } as DeskRequest,
  ])("refuses %j", (request) => expect(() => planCommand(request)).toThrow(/is not a valid/));

  it("never writes an exponent, and warns of a fractional level", () => {
    expect(planCommand({ action: "grand_master", level: 100 / 3, fade: 1e-7 })).toMatchObject({
      text: "/zeros/grandmaster/33.333/0",
      warnings: [expect.stringContaining("fractional")],
    });
  });

  it("sends the cue that was given, in plain digits, or refuses", () => {
    const given = fc.oneof(fc.double(), fc.string(), fc.stringMatching(/^[\d.]{1,9}$/));
    fc.assert(
      fc.property(given, (cue) => {
        let text: string;
        try {
          text = planCommand({ action: "cue", cue }).text;
        } catch (error) {
          return void expect(error).toMatchObject({ code: "invalid_number" });
        }
        expect(text).toMatch(/^\/zeros\/cue\/go\/(0|[1-9]\d*)(\.\d*[1-9])?$/);
        expect(Number(text.split("/").at(-1))).toBeCloseTo(Number(cue), 8);
      }),
      { seed: 1, numRuns: 1000 },
    );
  });
});

describe("models", () => {
  it.each([
    ["flx-s24", 48],
    ["flx-s48", 96],
  ] as const)("%s ends at playback %i", (model, last) => {
    expect(planCommand({ action: "go", playback: last }, { model }).text).toBe(`/zeros/playback/go/${last}`);
    expect(() => planCommand({ action: "go", playback: last + 1 }, { model })).toThrow(`0 to ${last}`);
  });

  it("warns of macros only on an FLX S", () => {
    expect(planCommand({ action: "macro", macro: 1 }, { model: "flx-s24" }).warnings).toHaveLength(1);
    expect(planCommand({ action: "macro", macro: 1 }, { model: "flx" }).warnings).toEqual([]);
  });
});

describe("overrides", () => {
  const problemWith = (addresses: object) =>
    venueSectionSchema(venueRules).safeParse({ addresses }).error?.issues[0]?.message;

  it("respell an address with and without its fade", () => {
    const addresses = { grand_master: "/zeros/gm/{level}/{fade}" };
    expect(problemWith(addresses)).toBeUndefined();
    expect(planCommand({ action: "grand_master", level: 5, fade: 0 }, { addresses }).text).toBe("/zeros/gm/5/0");
    expect(planCommand({ action: "grand_master", level: 5 }, { addresses })).toMatchObject({
      text: "/zeros/gm/5",
      evidence: "override",
    });
  });

  it.each([
    [{ grand_master: "/zeros/gm/{level}" }, /takes \{level\}, \{fade\}/],
    [{ grand_master: "/zeros/gm/{fade}/{level}" }, /must end with/],
    [{ cue: "/zeros/q/{cue}" }, /takes \{playback\}/],
    [{ view: "/zeros/*/{playback}" }, /not an OSC address/],
    [{ go: "/zeros/cue/go/{playback}" }, /desks read it as \/zeros\/cue\/go\/\{cue\}/],
    [{ grandmaster: "/a" }, /The addresses are/],
  ])("refuse %j", (addresses, message) => expect(problemWith(addresses)).toMatch(message));
});

describe("venue rules", () => {
  it.each<[string, DeskRequest, string]>([
    ["playback 1", { action: "level", playback: "01", level: 0 }, "yes"],
    ["playback 1", { action: "cue", playback: 1, cue: 5 }, "yes"],
    ["playback 1", { action: "go", playback: 10 }, "no"],
    ["playback 1", { action: "release" }, "maybe"],
    ["playback 1", { action: "cue", cue: 5 }, "maybe"],
    ["playback 1", { action: "blackout_on" }, "no"],
    ["playback *", { action: "macro", macro: 1 }, "no"],
    ["Master Playback", { action: "go", playback: 0 }, "yes"],
    ["PB1-5", { action: "go", playback: 5 }, "yes"],
    ["Playbacks 5 Thru 1", { action: "go", playback: 3 }, "yes"],
    ["playback 0 cue 12.5", { action: "next", playback: 0, cue: "12.50" }, "yes"],
    ["playback 0 cue 12.5", { action: "cue", cue: 12 }, "no"],
    ["playback 0 cue 12.5", { action: "go", playback: 0 }, "maybe"],
    ["playback 0 cue 12.5", { action: "go", playback: 1 }, "no"],
    ["LX 10 to 20", { action: "cue", cue: 19.9 }, "yes"],
    ["macro *", { action: "macro", macro: 7 }, "yes"],
    ["macro 2", { action: "go", playback: 2 }, "no"],
    ["Black out", { action: "blackout_off" }, "yes"],
    ["blackout on", { action: "blackout_off" }, "no"],
    ["grand_master", { action: "grand_master", level: 0 }, "yes"],
    ["*", { action: "view", playback: 1 }, "yes"],
  ])("%s against %j is %s", (pattern, request, match) => {
    expect(venueRules.checkPattern?.(pattern, "protect")).toBeUndefined();
    expect(venueRules.matches(pattern, planCommand(request), "protect")).toBe(match);
  });

  it.each(["playbak 1", "playback", "House lights", "1", "playback 1,2", "playback 1.5", "constructor"])(
    "%s could never match, and is a mistake",
    (pattern) => expect(venueRules.checkPattern?.(pattern, "protect")).toMatch(/names nothing/),
  );

  it("never lets a rule that it cannot read pass a command", () => {
    const word = fc.constantFrom("playback", "cue", "macro", " ", "*", "-", "1", ".", "thru", "q", "é");
    const command = planCommand({ action: "go", playback: 1 });
    fc.assert(
      fc.property(fc.array(word), (words) => {
        const match = venueRules.matches(words.join(""), command, "protect");
        return !venueRules.checkPattern?.(words.join(""), "protect") || match === "maybe";
      }),
      { seed: 2, numRuns: 500 },
    );
  });
});
