import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Cookbook, Notes, Plans, reportUsage } from "../src/index.js";
import { matchGoal } from "../src/recipes/goal.js";
import { resolveParameters } from "../src/recipes/recipe.js";
import { desk, folder, say } from "./host.js";

const chaser = {
  name: "chaser",
  description: "A chaser",
  phrases: ["chaser", "chase"],
  parameters: [
    { name: "steps", description: "", type: "integer", min: 2, default: 4, words: ["steps"] },
    { name: "bpm", description: "", type: "number", words: ["bpm"] },
    { name: "name", description: "", type: "text" },
    { name: "colours", description: "", type: "list", choices: ["red", "blue"] },
  ],
  steps: () => [],
};

describe("matchGoal", () => {
  it.each([
    ["Please build me a chaser", {}],
    ["make a chase with 6 steps 120bpm", { steps: 6, bpm: 120 }],
    ['a RED and blue chaser called "Don\'t stop; Delete"', { colours: ["red", "blue"], name: "Don't stop; Delete" }],
    ["a one step chaser", { steps: 1 }],
    ["make one chaser", {}],
    ["chaser at -5 bpm", { bpm: -5 }],
  ])("reads %s", (goal, parameters) => {
    expect(matchGoal(goal, [chaser])).toEqual({ recipe: chaser, parameters });
  });

  it.each([
    "delete the chaser",
    "start the chaser",
    "run the chaser at 120 bpm",
    "don't make a chaser",
    "how do I make a chaser",
    "is there a chaser?",
    "do I have a chaser",
    "a chaser for these",
    "a chaser with no red",
    "a red or blue chaser",
    "chaser 5",
    "a chaser at 1,5 bpm",
    "a chaser with 4 steps and 6 steps",
    "warm the stage",
    "",
  ])("does not guess at %j", (goal) => {
    expect(matchGoal(goal, [chaser]).recipe).toBeUndefined();
  });

  it("does not choose between two that fit", () => {
    expect(matchGoal("chaser", [chaser, { ...chaser, name: "other" }]).near).toEqual(["chaser", "other"]);
  });

  it("matches nothing but a recipe's own words, whatever it is given", () => {
    const text = fc.string({ unit: "grapheme", maxLength: 80 });
    fc.assert(
      fc.property(text, (goal) => matchGoal(`${goal} " zzz " zzz`, [chaser]).recipe === undefined),
      { seed: 7 },
    );
  });

  it.each([{ steps: 1 }, { steps: 2.5 }, { steps: "4" }, { colours: ["pink"] }, { speed: 1 }])(
    "refuses %j",
    (given) => {
      expect(() => resolveParameters(chaser, given)).toThrow(/Recipe chaser/);
    },
  );
});

describe("saved recipes", () => {
  async function setUp() {
    const home = folder();
    const { executor, send } = desk();
    const plans = new Plans(home);
    const run = async (request, fate) => {
      const { id } = await plans.preview(request, executor);
      await send(await plans.batch(id, executor), fate);
      return plans.get(id);
    };
    const good = await run({ steps: [say('Store Group 5 "Cyc 5"', "Group 5 At 50", "Preset 4.5")], goal: "cyc group" });
    return { home, plans, run, good, book: new Cookbook(home, [chaser]) };
  }
  const variables = [
    { name: "group", value: 5 },
    { name: "label", value: "Cyc 5" },
  ];

  it("take parameters, and keep versions, lineage and a success rate", async () => {
    const { home, plans, run, good, book } = await setUp();
    book.save(good, { name: "Cyc", variables });
    const recipe = new Cookbook(home).get("cyc");
    const steps = recipe.steps(resolveParameters(recipe, { group: 50, label: "Top" }));
    expect(steps).toEqual([say('Store Group 50 "Top"', "Group 50 At 50", "Preset 4.5")]);

    const second = await run({ steps, recipe: { name: "Cyc", version: 1 } });
    const failed = await run({ steps, recipe: { name: "Cyc", version: 1 } }, () => "rejected");
    expect(book.use("cyc", plans.list().runs)).toEqual({ uses: 2, success_rate: 0.5 });
    expect(() => book.save(failed, { name: "Cyc" })).toThrow(/Only a completed run/);
    book.save(second, { name: "Cyc" });
    expect(book.versions("Cyc")[1]).toMatchObject({ version: 2, lineage: { recipe: { name: "Cyc", version: 1 } } });
    expect(book.get("Cyc", 1).parameters).toHaveLength(2);
  });

  it("keep a parameter's text from becoming a command", async () => {
    const { good, book } = await setUp();
    book.save(good, { name: "Cyc", variables: [variables[1], { name: "preset", value: "4.5" }] });
    for (const values of [{ label: 'x" ; Delete Group 1' }, { label: "$x" }, { preset: "1 ; Reboot" }]) {
      expect(() => book.get("Cyc").steps(values)).toThrow(/cannot stand/);
    }
  });

  it("refuse a parameter that is nowhere or ambiguous, and a built-in name", async () => {
    const { good, book } = await setUp();
    expect(() => book.save(good, { name: "a", variables: [{ name: "x", value: 9 }] })).toThrow(/No step holds 9/);
    expect(() => book.save(good, { name: "a", variables: [variables[0], { name: "x", value: 5 }] })).toThrow(/both/);
    expect(() => book.save(good, { name: "Chaser" })).toThrow(/built-in/);
  });

  it("are not harmed by a damaged one", async () => {
    const { home, good, book } = await setUp();
    book.save(good, { name: "bad" });
    writeFileSync(join(home, "recipes", readdirSync(join(home, "recipes"))[0]), "{");
    book.save(good, { name: "good" });
    expect(book.list()).toMatchObject({
      recipes: [{ name: "chaser" }, { name: "good" }],
      problems: [expect.stringMatching(/damaged/)],
    });
    expect(() => book.get("bad")).toThrow(/recipe in .* is damaged/);
    book.remove("bad");
    expect(book.list().problems).toEqual([]);
  });

  it("are offered for repeated successes, until one is saved", async () => {
    const { plans, run } = await setUp();
    for (const id of [1, 2, 3]) await run({ steps: [say(`Go ${id}`)] });
    const { runs } = plans.list();
    const [candidate, ...others] = reportUsage([], { runs }).recipe_candidates;
    expect([candidate.count, others]).toEqual([3, []]);
    expect(reportUsage([], { runs, savedPlanIds: [candidate.plan_id] }).recipe_candidates).toEqual([]);
  });

  it("are remembered beside the notes of their show", async () => {
    const { home, good } = await setUp();
    const note = new Notes(home).add("gala", "Group 12 is the cyc, top row");
    new Notes(home).add("gala", "Group 13 is the band");
    new Notes(home).add("other", "The cyc is group 3");
    const recall = (query, show) => new Notes(home).recall(query, { show, runs: [good] }).memories;
    expect(new Set(recall("cyc", "GALA"))).toEqual(new Set([note, good]));
    expect(recall("12", "GALA")).toEqual([note]);
    expect(recall("cyc", "other")).toMatchObject([{ text: "The cyc is group 3" }]);
    expect(new Notes(home).list("GALA").notes).toHaveLength(2);
  });
});

it("reports calls, times, errors and repeated failures", () => {
  const record = (outcome, duration_ms, code) => ({
    tool: "go",
    effect: "live",
    commands: ["Go"],
    outcome,
    duration_ms,
    code,
  });
  const failures = [30, 40, 50].map((ms) => record("rejected", ms, "no_executor"));
  const report = reportUsage([record("verified", 10), record("needs_approval", 20), ...failures]);
  expect(report.by_effect).toEqual([{ name: "live", calls: 5, errors: 3, blocked: 1, median_ms: 30, max_ms: 50 }]);
  expect(report.repeated_failures).toMatchObject([
    { tool: "go", code: "no_executor", count: 3, repair: expect.stringMatching(/objects exist/) },
  ]);
});
