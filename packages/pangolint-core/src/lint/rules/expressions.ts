import { hasUnknownOrder } from "../../evaluate.js";
import type { Expression } from "../../syntax/tree.js";
import { walk, withoutParentheses } from "../../syntax/walk.js";
import { type Rule, replace, wrap } from "../rule.js";

function hasBareShift(expression: Expression): boolean {
  if (expression.kind !== "operation") return false;
  return (
    hasBareShift(expression.first) ||
    expression.rest.some(
      ({ operator, operand }) => operator.key === "<<" || operator.key === ">>" || hasBareShift(operand),
    )
  );
}

export const EXPRESSION_RULES: Rule[] = [
  {
    code: "bitwise-not-in-condition",
    severity: "warning",
    summary: "`!` does not mean not.",
    explanation: "`!x` flips every bit, giving -1 for 0 and -2 for 1. Both count as true. Compare with 0 instead.",
    example: "if (!Master.Pause) exit",
    fixable: true,
    check({ steps }, report) {
      for (const { conditions } of steps) {
        for (const condition of conditions) {
          walk(condition, (node) => {
            if (node.kind !== "unary" || node.operator !== "!" || node.operand.kind === "number") return;
            const isWhole = condition.kind === "group" && condition.inner === node && node.operand.kind !== "unary";
            const fix = [
              ...replace({ start: node.start, end: node.operand.start }, ""),
              ...replace({ start: node.end, end: node.end }, " = 0"),
            ];
            report(node, "`!` flips bits, so this is true for 0 and for 1. Compare with `= 0`.", {
              fix: isWhole ? fix : undefined,
            });
          });
        }
      }
    },
  },
  {
    code: "chained-comparison",
    severity: "warning",
    summary: "Comparisons and assignments do not chain.",
    explanation:
      "`1 < n < 9` compares the 0 or 1 of the first test with 9, and `a = b = 5` does not assign `b`. Write `(1 < n) & (n < 9)`, or two assignments.",
    example: "if (90 < Master.BPM < 140) exit",
    check({ operations, assignments }, report) {
      for (const operation of operations) {
        if (operation.rank !== "comparison" || operation.rest.length === 1) continue;
        report(
          operation,
          "This compares the result of one comparison with the next value. Join two comparisons with `&`.",
        );
      }
      for (const { node } of assignments) {
        const { value } = node;
        if (value.kind !== "operation" || value.rest.length > 1 || value.rest[0]?.operator.key !== "=") continue;
        report(value, "An assignment does not chain. Write two, or put a comparison in parentheses.");
      }
    },
  },
  {
    code: "unclear-precedence",
    severity: "warning",
    summary: "The order of `&`, `|` or `^` is not known.",
    explanation:
      "Nobody has measured how tightly these bind, so `a > 1 & b > 1` may mean `a > (1 & b) > 1`. Add parentheses.",
    example: "if (Master.BPM > 90 & Master.BPM < 140) exit",
    check({ operations }, report) {
      for (const operation of operations) {
        if (!hasUnknownOrder(operation, true) || !operation.rest.every(({ operator }) => operator.key.length === 1))
          continue;
        report(operation, "The order of these operators is not known. Add parentheses.");
      }
    },
  },
  {
    code: "bare-shift-argument",
    severity: "warning",
    summary: "A shift in an argument has no parentheses.",
    explanation: "`WriteLn 8 >> 1` is reported to have frozen BEYOND. The same shift in parentheses works.",
    example: "WriteLn 8 >> 1",
    fixable: true,
    check({ invocations }, report) {
      for (const { node } of invocations) {
        if (node.kind !== "command" || node.parenthesized) continue;
        for (const argument of node.args) {
          if (!hasBareShift(argument)) continue;
          report(argument, "A shift outside parentheses has frozen BEYOND.", { fix: wrap(argument, "(", ")") });
        }
      }
    },
  },
  {
    code: "unsupported-deltavalue-assignment",
    severity: "error",
    summary: "`DeltaValue` cannot be assigned.",
    explanation: "BEYOND rejects it in an assignment. Use `ExtDelta` to read an encoder's step.",
    example: "Master.Pan = DeltaValue(0, 1)",
    check(facts, report) {
      for (const { node, step } of facts.uses("DeltaValue")) {
        if (step.statement.kind === "assignment")
          report(node, "BEYOND rejects `DeltaValue` in an assignment. Try `ExtDelta`.");
      }
    },
  },
  {
    code: "unsupported-deltavalue-command-argument",
    severity: "warning",
    summary: "The editor rejects `DeltaValue(` as an argument.",
    explanation: "`DeltaValue` is reported to work only in a MIDI slot, and with a space before its parenthesis.",
    example: "Master.Pan DeltaValue(0, 1)",
    check(facts, report) {
      for (const { node, step } of facts.uses("DeltaValue")) {
        if (step.statement.kind === "assignment" || node.kind !== "call" || node.spaced) continue;
        report(node, "The editor rejects this. In a MIDI slot, write `deltavalue (min, max)` with a space.");
      }
    },
  },
  {
    code: "deltavalue-midi-slot-context",
    severity: "hint",
    summary: "`deltavalue (...)` works only in a MIDI slot.",
    explanation:
      "This form is reported to work in a MIDI-to-PangoScript slot, and not in the editor or in a trigger's handler.",
    example: "Master.Pan deltavalue (0, 1)",
    check(facts, report) {
      for (const { node, step } of facts.uses("DeltaValue")) {
        if (step.statement.kind === "assignment" || node.kind !== "call" || !node.spaced) continue;
        report(node, "This works only in a MIDI-to-PangoScript slot.");
      }
    },
  },
  {
    code: "bare-function-call",
    severity: "error",
    summary: "This function takes no parentheses.",
    explanation:
      "BEYOND rejects `()` after `GetTimelineTabName` and `GetTimelineTabIndex`. For `TickCount` that is untested, so it is a warning.",
    example: "WriteLn GetTimelineTabName()",
    fixable: true,
    check({ invocations }, report) {
      for (const { node, command } of invocations) {
        if (node.kind !== "call" || !command.flags.includes("bare") || node.args.length > 0) continue;
        report(node, `Write \`${command.name}\` without parentheses.`, {
          severity: command.evidence === "captured" ? "error" : "warning",
          fix: replace({ start: node.name.end, end: node.end }, ""),
        });
      }
    },
  },
  {
    code: "property-as-command",
    severity: "warning",
    summary: "A property is used as a command.",
    explanation: "A property is set with `=`. A value after a bare path is seen only with `DeltaValue` in a MIDI slot.",
    example: "Master.Brightness 50",
    check(facts, report) {
      for (const { node, step, written, resolved } of facts.paths) {
        if (!written || step.statement.kind !== "path-command" || resolved?.property?.type === "method") continue;
        const argument = step.statement.args[0] && withoutParentheses(step.statement.args[0]);
        if (argument?.kind !== "call" || argument.name.key !== "deltavalue")
          report(node, "A property is set with `=`.");
      }
    },
  },
];
