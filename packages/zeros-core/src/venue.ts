import type { RuleMatch, VenueRules } from "@cuewire/safety-core";
import * as z from "zod";
import { ADDRESS_NAMES, type AddressName, type AddressOverrides, overrideProblem } from "./addresses.js";
import { actsOnCurrentPlayback, type ZerosCommand } from "./plan.js";

type Range = readonly [first: number, last: number];

type Rule =
  | { on: "everything" | "grand_master" | "blackout" | "blackout_on" | "blackout_off" }
  | { on: "macro"; macro: Range }
  | { on: "playback"; playback: Range | undefined; cue: Range | undefined };

const MAX_RULE_CHARS = 100;
const range = (digits: string): string => String.raw`(\*|${digits}(?: ?(?:-|–|to|thru|through) ?${digits})?)`;
const WHOLE = range(String.raw`\d+`);
const DECIMAL = range(String.raw`\d+(?:\.\d+)?`);
const MACRO_RULE = new RegExp(`^macros? ?${WHOLE}$`);
const PLAYBACK_RULE = new RegExp(`^(?:(?:playbacks?|pb) ?${WHOLE})? ?(?:(?:cues?|lx|q) ?${DECIMAL})?$`);

const WORD_RULES = new Map<string, Rule>([
  ["*", { on: "everything" }],
  ["grandmaster", { on: "grand_master" }],
  ["gm", { on: "grand_master" }],
  ["blackout", { on: "blackout" }],
  ["blackouton", { on: "blackout_on" }],
  ["blackoutoff", { on: "blackout_off" }],
]);

function parseRange(text: string): Range {
  if (text === "*") return [0, Number.POSITIVE_INFINITY];
  const ends = (text.match(/[\d.]+/g) ?? []).map(Number);
  return [Math.min(...ends), Math.max(...ends)];
}

function parseRule(pattern: string): Rule | undefined {
  if (pattern.length > MAX_RULE_CHARS) return undefined;
  const text = pattern
    .toLowerCase()
    .replace(/[\s_]+/g, " ")
    .trim()
    .replace(/^master playback/, "playback 0");
  const word = WORD_RULES.get(text.replace(/[ -]/g, ""));
  if (word) return word;
  const macro = MACRO_RULE.exec(text)?.[1];
  if (macro) return { on: "macro", macro: parseRange(macro) };
  const [playback, cue] = (PLAYBACK_RULE.exec(text)?.slice(1) ?? []).map((part) =>
    part ? parseRange(part) : undefined,
  );
  return playback || cue ? { on: "playback", playback, cue } : undefined;
}

const answer = (matches: boolean): RuleMatch => (matches ? "yes" : "no");
const within = (value: string | undefined, [first, last]: Range): RuleMatch =>
  answer(Number(value) >= first && Number(value) <= last);

function matchRule(rule: Rule, command: ZerosCommand): RuleMatch {
  const { action, values } = command;
  if (rule.on === "everything") return "yes";
  if (rule.on === "macro") return within(values.macro, rule.macro);
  if (rule.on !== "playback") return answer(action.startsWith(rule.on));
  const parts = [
    rule.playback && (actsOnCurrentPlayback(command) ? "maybe" : within(values.playback, rule.playback)),
    // The desk cannot be asked which cue a Go will run.
    rule.cue && (action === "go" ? "maybe" : within(values.cue, rule.cue)),
  ];
  return parts.includes("no") ? "no" : parts.includes("maybe") ? "maybe" : "yes";
}

const override = (name: AddressName): z.ZodOptional<z.ZodString> =>
  z
    .string()
    .trim()
    .max(200)
    .superRefine((template, context) => {
      const message = overrideProblem(name, template);
      if (message) context.addIssue({ code: "custom", message });
    })
    .optional();

const numberOrName = z.union([z.number().min(0), z.string().min(1)]);

const keys = {
  safe_cue: z
    .union([numberOrName, z.strictObject({ cue: numberOrName, playback: numberOrName.optional() })], {
      error: "Give a cue's number or name, or {playback: 0, cue: 99}",
    })
    .optional()
    .describe("The cue that restore_lights ends with: a number, a name from the cue sheet, or {playback, cue}."),
  addresses: (
    z.strictObject(Object.fromEntries(ADDRESS_NAMES.map((name) => [name, override(name)])), {
      error: `The addresses are ${ADDRESS_NAMES.join(", ")}`,
    }) as z.ZodType<AddressOverrides>
  )
    .optional()
    .describe("Other spellings of OSC addresses, by name, as `doctor --verify` prints them."),
};

export type ZerosVenueKeys = typeof keys;

/** How the `zeros` section of the venue file is read. */
export const venueRules: VenueRules<ZerosCommand, ZerosVenueKeys> = {
  keys,
  checkPattern: (pattern) =>
    parseRule(pattern)
      ? undefined
      : `"${pattern}" names nothing on a ZerOS desk. Rules take numbers, not names, as in "playback 1", "playback 1-5", "playback 0 cue 12.5", "macro *", "blackout" or "grand master"`,
  matches(pattern, command) {
    const rule = parseRule(pattern);
    return rule ? matchRule(rule, command) : "maybe";
  },
};
