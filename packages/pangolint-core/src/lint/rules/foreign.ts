import type { Expression, Operation } from "../../syntax/tree.js";
import { withoutParentheses } from "../../syntax/walk.js";
import type { Facts, Problem } from "../facts.js";
import { cite, type Report, type Rule, replace, wrap } from "../rule.js";
import type { Edit } from "../types.js";

const BITWISE: ReadonlyMap<string, string> = new Map(Object.entries({ and: "&", "&&": "&", or: "|", "||": "|" }));

const ADVICE: ReadonlyMap<string, string> = new Map(
  Object.entries({
    "++ -- + - += -= *= /=": "Write the assignment in full, as in `n = n + 1`.",
    ":= ==": "Assign with `=`.",
    "=": "Declare the variable, then assign it on a line of its own.",
    "then else elseif endif begin end":
      "An `if` governs the one statement after its condition, and has no other parts.",
    "do wend": "Loop with a label and `goto`.",
    "/* */": "Comments start with `//`.",
  }).flatMap(([keys, advice]) => keys.split(" ").map((key) => [key, advice] as const)),
);

function foreign({ problems }: Facts, ...keys: string[]): Problem[] {
  return problems.filter(({ kind, key }) => kind === "foreign" && keys.includes(key));
}

function isZeroOrOne(expression: Expression): boolean {
  const inner = withoutParentheses(expression);
  if (inner.kind !== "operation") return false;
  return inner.rank === "comparison" || (inner.rank === "bitwise" && operandsOf(inner).every(isZeroOrOne));
}

const operandsOf = ({ first, rest }: Operation): Expression[] => [first, ...rest.map(({ operand }) => operand)];

/** `2 & 1` is 0, so the swap is safe only between comparisons. Those need parentheses, as the rank of `&` is unknown. */
function toBitwise(operation: Operation, symbol: string): Edit[] | undefined {
  const isUniform = operation.rest.every(({ operator }) => BITWISE.get(operator.key) === symbol);
  if (!isUniform || !isZeroOrOne(operation)) return undefined;
  return [
    ...operandsOf(operation).flatMap((operand) => (operand.kind === "group" ? [] : wrap(operand, "(", ")"))),
    ...operation.rest.flatMap(({ operator }) => replace(operator, symbol)),
  ];
}

function reportLogical(facts: Facts, report: Report, keys: string[]): void {
  if (foreign(facts, ...keys).length === 0) return;
  for (const operation of facts.operations) {
    const operator = operation.rest.find((link) => keys.includes(link.operator.key))?.operator;
    if (!operator) continue;
    const symbol = BITWISE.get(operator.key) ?? "";
    const message = `PangoScript has no ${cite(operator.text)}. Join comparisons in parentheses with \`${symbol}\`.`;
    report(operator, message, { fix: toBitwise(operation, symbol) });
  }
}

/** The rewrite of `n++`, `n += 2`, `n := 2`, `then` or `'text'`. */
function nativeForm(facts: Facts, problem: Problem): Edit[] | undefined {
  const { key, source } = problem;
  if (key === "then")
    return replace({ start: problem.start, end: problem.end + (source.text[problem.end] === " " ? 1 : 0) }, "");
  if (key.startsWith("'")) return replace(problem, `"${facts.textOf(problem).slice(1, -1)}"`);
  if (key === ":=") return replace(problem, "=");
  const statement = source.statements.length === 1 ? source.statements[0] : undefined;
  if (statement?.kind !== "unreadable" || !/^[-+*/]=?$/.test(key)) return undefined;
  const target = facts.textOf({ ...statement, end: problem.start }).trim();
  const amount = key.length === 1 ? "1" : facts.textOf({ ...statement, start: problem.end }).trim();
  return replace(statement, `${target} = ${target} ${key[0]} ${/^[\w.]+$/.test(amount) ? amount : `(${amount})`}`);
}

export const FOREIGN_RULES: Rule[] = [
  {
    code: "unsupported-for-range-syntax",
    severity: "error",
    summary: "PangoScript has no counted loop.",
    explanation: "Count in a variable, and jump back to a label with `if (n < 4) goto Top`.",
    example: "for n = 1 to 4",
    reportsOnBrokenLines: true,
    check(facts, report) {
      for (const problem of foreign(facts, "for", "next")) {
        report(problem, `PangoScript has no ${cite(problem.key)}. Count in a variable and loop with \`goto\`.`);
      }
    },
  },
  {
    code: "unsupported-loop",
    severity: "error",
    summary: "PangoScript has no loop statement.",
    explanation: "`while`, `repeat`, `until` and `loop` are not commands. A loop is a label with `goto`, or `Restart`.",
    example: "while (Master.BPM < 140)",
    reportsOnBrokenLines: true,
    check(facts, report) {
      for (const problem of foreign(facts, "while", "repeat", "until", "loop")) {
        report(problem, `PangoScript has no ${cite(problem.key)}. Loop with a label and \`goto\`.`);
      }
    },
  },
  {
    code: "unsupported-logical-operator",
    severity: "error",
    summary: "`and` and `or` are not operators.",
    explanation:
      "Use `&` and `|`, with each comparison in its own parentheses. They work on bits, so `2 & 1` is false.",
    example: "if ((Master.BPM > 90) and (Master.BPM < 140)) exit",
    fixable: true,
    reportsOnBrokenLines: true,
    check: (facts, report) => reportLogical(facts, report, ["and", "or"]),
  },
  {
    code: "unsupported-bang-not-equal-operator",
    severity: "error",
    summary: "`!=` is not an operator.",
    explanation: "Not equal is written `<>`.",
    example: "if (Master.BPM != 120) exit",
    fixable: true,
    reportsOnBrokenLines: true,
    check(facts, report) {
      for (const problem of foreign(facts, "!="))
        report(problem, "Write `<>` for not equal.", { fix: replace(problem, "<>") });
    },
  },
  {
    code: "foreign-syntax",
    severity: "warning",
    summary: "This is another language's syntax.",
    explanation:
      "`&&`, `||`, `++`, `+=`, `else`, `then`, `endif`, `/* */`, `'text'` and `var n = 1` appear in no working script that was read. What BEYOND does with them is not known.",
    example: "Master.BPM += 1",
    fixable: true,
    reportsOnBrokenLines: true,
    check(facts, report) {
      reportLogical(facts, report, ["&&", "||"]);
      for (const problem of facts.problems) {
        const { kind, key } = problem;
        const advice = key.startsWith("'") ? "Strings take double quotes." : ADVICE.get(key);
        if (kind !== "foreign" || !advice) continue;
        const written = key === "+" || key === "-" ? key + key : facts.textOf(problem);
        report(problem, `${cite(written)} is not known to work here. ${advice}`, { fix: nativeForm(facts, problem) });
      }
    },
  },
  {
    code: "brace-block",
    severity: "warning",
    summary: "Braces may not form a block.",
    explanation:
      "Some scripts use braces, but PangoScript is reported to have no blocks, so the lines inside may run whatever the condition. Jump over them with `goto` instead.",
    example: "if (Master.BPM > 140) {\nSetBpm 140\n}",
    reportsOnBrokenLines: true,
    check(facts, report) {
      let open = 0;
      for (const problem of foreign(facts, "{", "}")) {
        if (problem.key === "{") report(problem, "The lines in these braces may run whatever the condition.");
        else if (open === 0) report(problem, "This `}` closes nothing.");
        open = Math.max(0, open + (problem.key === "{" ? 1 : -1));
      }
    },
  },
];
