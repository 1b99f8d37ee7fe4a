import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { analyzeEffects, fix, lint, listRules, parse, print, simulate } from "../src/index.js";

const check = (arbitrary, predicate, numRuns = 400) =>
  fc.assert(fc.property(arbitrary, predicate), { seed: 5, numRuns });

const PIECES = [
  ...'( ) ( ) , , ; : = = < > <> != == + - * / << & | ! && += { } [ ] . " "" \\ \' // /* */'.split(" "),
  ..."if goto var exit else then and or for Top n on 0 1 .5 0xFF 1e3 Restart Sleep ExecCmd SetProp".split(" "),
  ..."Brightness Brightnes StartCue Master.BPM Master.Bmp Zone.0 Status.LaserEnabled EnableLaserOutput max".split(" "),
  ...['"Top"', '"BlackOut"', "\n", "\n", "\r\n", "\r", "\t", "é", "😀", "\uFEFF", "\u2028", "constructor"],
];
const soup = fc
  .array(fc.tuple(fc.constantFrom(...PIECES), fc.constantFrom("", " ", " ")), { maxLength: 30, size: "max" })
  .map((parts) => parts.flat().join(""));

const joined = (...parts) =>
  fc
    .tuple(...parts.map((part) => (typeof part === "string" ? fc.constant(part) : part)))
    .map((texts) => texts.join(""));
const gap = fc.constantFrom("", " ", "  ", "\t");
const { expression } = fc.letrec((tie) => ({
  expression: fc.oneof(
    { maxDepth: 4 },
    fc.constantFrom("1", ".5", "0x1F", "n", "ON", "WS.1.2.Caption", '"a ""b"" // ;"', '"C:\\"'),
    joined(
      tie("expression"),
      gap,
      fc.constantFrom(..."+ - * / % << >> & | ^ = <> <= >".split(" ")),
      gap,
      tie("expression"),
    ),
    joined("(", gap, tie("expression"), ")"),
    joined(fc.constantFrom("-", "!"), tie("expression")),
    joined("max", gap, "(", tie("expression"), ",", tie("expression"), ")"),
    joined("Zone[", tie("expression"), "].Mute"),
  ),
}));
const action = fc.oneof(
  fc.constantFrom("exit", "VAR n ,m", "goto  Top", "BlackOut()"),
  joined(fc.constantFrom("n", "Zone.0.SizeX"), gap, "= ", expression),
  joined("StartCue ", expression, gap, ",", gap, expression),
  joined("StartCue(", expression, ",", expression, ")"),
);
const statement = fc.oneof(action, joined("IF", gap, "(", expression, ")", gap, action));
const line = joined(
  gap,
  fc.constantFrom("", "Top:"),
  statement,
  fc.oneof(fc.constantFrom("", ";"), joined(";", statement)),
  fc.constantFrom("", " // a"),
);
const valid = fc.array(line, { minLength: 1, maxLength: 4 }).map((lines) => lines.join("\r\n"));

/** Rule examples, cut and spliced, reach fixes that random text seldom does. */
const example = fc.constantFrom(
  ...listRules()
    .filter(({ fixable }) => fixable)
    .map((rule) => rule.example),
);
const spliced = fc
  .array(joined(example, fc.constantFrom("\n", "; ", " ", ", 2\n", ")\n")), { maxLength: 4 })
  .map((parts) => parts.join(""));
const anything = fc.oneof(soup, valid, spliced, fc.string({ unit: "binary" }));

/** The tree without positions, or the text that they point into. */
const shapeOf = (script) =>
  JSON.stringify(script, (key, value) =>
    key === "start" || key === "end" ? undefined : value?.statements ? { ...value, text: undefined } : value,
  );

describe("on any text", () => {
  it("nothing throws, and every position lies inside its line", () => {
    check(
      anything,
      (text) => {
        const { lines } = parse(text);
        for (const { line, start, length } of lint(text, { target: "talk" }).diagnostics) {
          expect(start >= 0 && length >= 0 && start + length <= lines[line - 1].text.length).toBe(true);
        }
        expect(analyzeEffects(text).every(({ actions }) => actions.length > 0)).toBe(true);
        expect(simulate(text, { maxSteps: 200 }).steps).toBeLessThanOrEqual(200);
      },
      1500,
    );
  });

  it("printing and parsing again gives the same tree", () => {
    check(anything, (text) => shapeOf(parse(print(parse(text)))) === shapeOf(parse(text)), 1500);
  });

  it("a fix adds no error and keeps every line end", () => {
    let fixes = 0;
    check(
      anything,
      (text) => {
        const result = fix(text);
        fixes += result.applied.length;
        expect(lint(result.text).errorCount).toBeLessThanOrEqual(lint(text).errorCount);
        expect(result.text.match(/\r\n|\n|\r/g)).toEqual(text.match(/\r\n|\n|\r/g));
      },
      1000,
    );
    expect(fixes).toBeGreaterThan(100);
  });

  it("whenever the interpreter enables output, the effect analysis saw it coming", () => {
    const hidden = fc.constantFrom(
      "EnableLaserOutput",
      'ExecCmd "EnableLaserOutput"',
      'n = "Status.LaserEnabled"; SetProp n, 1',
    );
    let enabled = 0;
    check(joined(fc.oneof(soup, valid, gap), fc.constantFrom("\n", ";", " "), hidden), (text) => {
      if (!simulate(text, { maxSteps: 200 }).hazards.some(({ code }) => code === "laser-enabled")) return true;
      enabled++;
      const actions = analyzeEffects(text).flatMap((each) => each.actions);
      return actions.some(
        ({ kind, writes }) => kind === "opaque" || writes.some(({ path }) => path === "Status.LaserEnabled"),
      );
    });
    expect(enabled).toBeGreaterThan(50);
  });
});

describe("the parser", () => {
  it("finds no problem in a script that follows the grammar", () => {
    check(valid, (text) => parse(text).lines.every(({ problems }) => problems.length === 0));
  });

  it("reads the next statement after a broken one", () => {
    const [{ statements }] = parse("Top: 5 5; StartCue(1, 2)").lines;
    expect(statements).toMatchObject([
      { kind: "unreadable", start: 5, end: 8 },
      { kind: "command", start: 10, end: 24, parenthesized: true, args: [{ value: 1, start: 19 }, { value: 2 }] },
    ]);
  });

  it.each(["(", "-", "max(", "a[", "if (1) "])("refuses %j nested past the limit", (opening) => {
    const text = (opening.startsWith("if") ? "" : "n = ") + opening.repeat(20_000);
    expect(lint(text).diagnostics.map(({ code }) => code)).toContain("analysis-limited");
  });

  it("prints with regular spacing", () => {
    expect(print(parse("  Top:IF(n>1)StartCue 1 ,n+1;exit//x\r\n"))).toBe(
      "  Top: if (n > 1) StartCue 1, n + 1; exit //x\r\n",
    );
  });
});
