import { commandsByKey, findCommand, parameterAt } from "../../catalog/commands.js";
import { suggestCommands } from "../../catalog/suggest.js";
import { inRange } from "../../catalog/table.js";
import type { Parameter, ValueRange } from "../../catalog/types.js";
import { CONSTANTS, evaluate, type Value } from "../../evaluate.js";
import type { Expression } from "../../syntax/tree.js";
import type { Facts, Invocation } from "../facts.js";
import { cite, didYouMean, type Rule, replace } from "../rule.js";

/** The commands that were tried on BEYOND with a wrong count. Others may have forms that the catalog lacks. */
const COUNT_IS_CERTAIN = new Set(["Brightness", "WaitForBeat", "Size", "MidiOut"]);

const OUTCOMES = {
  clamped: " BEYOND clamps it.",
  dropped: " BEYOND drops the command.",
  stored: " BEYOND stores it unchecked.",
};

/** A guess must not be what switches a laser on, or does anything that cannot be taken back. */
function isSafeGuess(name: string): boolean {
  const command = findCommand(name);
  return command?.kind === "command" && command.risk !== "destructive" && name !== "EnableLaserOutput";
}

type ArgumentVisitor = (node: Expression, value: Value, parameter: Parameter, invocation: Invocation) => void;

function forEachArgument({ invocations }: Facts, visit: ArgumentVisitor): void {
  for (const invocation of invocations) {
    const { form, node, values } = invocation;
    for (let index = 0; form && index < values.length; index++) {
      const argument = node.args[index];
      const parameter = parameterAt(form, index);
      if (argument && parameter) visit(argument, values[index] ?? null, parameter, invocation);
    }
  }
}

/** Without quotes, text reads as a name that means nothing. */
function isBareText({ variables }: Facts, node: Expression): boolean {
  if (node.kind !== "name") return false;
  return !variables.has(node.key) && !CONSTANTS.has(node.key) && commandsByKey().get(node.key)?.kind !== "function";
}

function isWrongType(facts: Facts, node: Expression, value: Value, type: string): boolean {
  if (type === "string") return typeof value === "number" || isBareText(facts, node);
  return typeof value === "string" && type !== "any" && type !== "integer-or-string";
}

function isIndexBaseSlip(value: Value, { name, range }: Parameter, { command }: Invocation): boolean {
  if (value !== 0) return false;
  if (name === "track") return command.note === "1-based" || range?.min === 1;
  return range?.min === 1 && /^(zone|tab|page|cell|layer|projector|index|channel|column|row|show)$/.test(name);
}

/** The types that any form of this length takes at an argument. */
function acceptedTypes({ command, node }: Invocation, argument: Expression, parameter: Parameter): string[] {
  if (command.forms.length === 1) return [parameter.type];
  const index = node.args.slice(0, 4).indexOf(argument);
  const rivals = command.forms.filter(({ parameters }) => parameters.length === node.args.length);
  return [parameter.type, ...rivals.flatMap((form) => parameterAt(form, index)?.type ?? [])];
}

function outOfRange(value: number, subject: string, range: ValueRange): string {
  const bounds = range.max === undefined ? `${range.min} or more` : `${range.min} to ${range.max}`;
  return `${subject} takes ${bounds}, not ${value}.${range.outside ? OUTCOMES[range.outside] : ""}`;
}

export const COMMAND_RULES: Rule[] = [
  {
    code: "unknown-command",
    severity: "error",
    summary: "The command is not in the catalog.",
    explanation:
      "BEYOND stops at a command that it does not know. This is an error when a known name is close, and otherwise a warning, since a newer BEYOND may have it. A fix never guesses `EnableLaserOutput` or a destructive command.",
    example: "Brightnes 40",
    fixable: true,
    reportsOnBrokenLines: true,
    check({ unknownCommands, variables }, report) {
      const suggestions = new Map<string, string[]>();
      for (const { node } of unknownCommands) {
        const { name } = node;
        if (variables.has(name.key) || commandsByKey().has(name.key)) {
          report(name, `${cite(name.text)} gives a value, and is not a command.`, { severity: "warning" });
          continue;
        }
        const near = suggestions.get(name.key) ?? suggestCommands(name.key);
        suggestions.set(name.key, near);
        const [only] = near.length === 1 ? near : [];
        report(name, `Unknown command ${cite(name.text)}.${didYouMean(near)}`, {
          severity: near.length > 0 ? "error" : "warning",
          fix: only && isSafeGuess(only) ? replace(name, only) : undefined,
        });
      }
    },
  },
  {
    code: "unknown-function",
    severity: "warning",
    summary: "The function is not in the catalog.",
    explanation:
      "BEYOND has more functions than the catalog lists, so this is never an error. Check the name in BEYOND's help.",
    example: "SetBpm Rounf(90.5)",
    check({ calls }, report) {
      for (const { node } of calls) {
        if (commandsByKey().get(node.name.key)?.kind === "function") continue;
        const near = suggestCommands(node.name.key).filter((name) => findCommand(name)?.kind === "function");
        report(node.name, `${cite(node.name.text)} is not among the known functions.${didYouMean(near)}`);
      }
    },
  },
  {
    code: "wrong-arg-count",
    severity: "error",
    summary: "The number of arguments is wrong.",
    explanation:
      "An error for `Brightness`, `WaitForBeat`, `Size` and `MidiOut`, which were seen to fail. For other commands it is a warning, since they may have forms that the catalog lacks.",
    example: "WaitForBeat 4",
    check({ invocations }, report) {
      for (const { node, command, form } of invocations) {
        if (form || command.flags.includes("args-unsure")) continue;
        const count = `${node.args.length} argument${node.args.length === 1 ? "" : "s"}`;
        const forms = command.forms.map(({ signature }) => cite(signature)).join(" or ");
        report(node, `Found ${count}; expected ${forms}.`, {
          severity: COUNT_IS_CERTAIN.has(command.name) ? "error" : "warning",
        });
      }
    },
  },
  {
    code: "wrong-arg-type",
    severity: "warning",
    summary: "An argument has the wrong type.",
    explanation: "A string stands where a number is expected, or the reverse. Text needs double quotes.",
    example: 'SetBpm "fast"',
    check(facts, report) {
      forEachArgument(facts, (node, value, parameter, invocation) => {
        if (!isWrongType(facts, node, value, parameter.type) || invocation.command.flags.includes("args-unsure"))
          return;
        if (!acceptedTypes(invocation, node, parameter).every((type) => isWrongType(facts, node, value, type))) return;
        const expected = parameter.type === "string" ? "a string in double quotes" : "a number";
        report(node, `${invocation.command.name} takes ${expected} for ${cite(parameter.name)}.`);
      });
    },
  },
  {
    code: "value-out-of-range",
    severity: "warning",
    summary: "A constant is outside its range.",
    explanation: "BEYOND says nothing about such a value: it clamps it, drops the command, or stores it as it is.",
    example: "Brightness 255",
    check(facts, report) {
      forEachArgument(facts, (node, value, parameter, invocation) => {
        if (typeof value !== "number") return;
        const range =
          parameter.type === "switch" && value !== CONSTANTS.get("asis") ? { min: 0, max: 2 } : parameter.range;
        if (parameter.values?.includes(value) === false) {
          report(node, `${invocation.command.name} takes one of ${parameter.values.join(", ")}, not ${value}.`);
        } else if (range && !inRange(value, range) && !isIndexBaseSlip(value, parameter, invocation)) {
          report(node, outOfRange(value, `${cite(parameter.name)} of ${invocation.command.name}`, range));
        }
      });
      for (const { step, written, resolved } of facts.paths) {
        const range = resolved?.property?.range;
        if (!written || !range || step.statement.kind !== "assignment") continue;
        const value = evaluate(step.statement.value, facts.scope);
        if (typeof value !== "number" || inRange(value, range)) continue;
        // Clamping was measured through commands, and may not hold for an assignment.
        report(step.statement.value, outOfRange(value, cite(resolved.path), { ...range, outside: undefined }));
      }
    },
  },
  {
    code: "index-base",
    severity: "warning",
    summary: "This argument counts from 1.",
    explanation:
      "Paths count from 0, but most commands count from 1, and some do nothing when given 0. `MuteZone` and its kin are the exception: they count from 0.",
    example: "SelectZone 0",
    check(facts, report) {
      forEachArgument(facts, (node, value, parameter, invocation) => {
        if (!isIndexBaseSlip(value, parameter, invocation)) return;
        report(node, `${invocation.command.name} counts from 1, so there is no ${parameter.name} 0.`);
      });
    },
  },
  {
    code: "osc-tag-mismatch",
    severity: "warning",
    summary: "OSC type tags do not match the values.",
    explanation: "`OscOutTTS` takes one tag for each value: `i` for an integer, `f` for a number, `s` for a string.",
    example: 'OscOutTTS "/level", "ff", 1',
    check(facts, report) {
      for (const { node, values } of facts.uses("OscOutTTS")) {
        const [, tags, ...sent] = values;
        const at = node.args[1];
        if (typeof tags !== "string" || !at) continue;
        if (/[^ifs]/i.test(tags)) report(at, "Only the tags `i`, `f` and `s` are known to work.");
        else if (tags.length !== sent.length) report(at, `There are ${tags.length} tags for ${sent.length} values.`);
        else if (
          sent.some((value, index) => value !== null && (typeof value === "string") !== /s/i.test(tags[index] ?? ""))
        ) {
          report(at, "A tag does not match the type of its value.");
        }
      }
    },
  },
  {
    code: "deprecated-command",
    severity: "hint",
    summary: "The command is deprecated, a prototype, or has no effect.",
    explanation: "BEYOND accepts it, but it has been replaced, is unfinished, or changed nothing when it was tried.",
    example: "SetPage 2",
    check({ invocations }, report) {
      for (const { node, command } of invocations) {
        const { flags, name, note } = command;
        const state =
          (flags.includes("no-effect") && "changed nothing when it was tried") ||
          (flags.includes("deprecated") && "is deprecated") ||
          (flags.includes("prototype") && "is a prototype");
        if (state) report(node.name, `${name} ${state}.${note && /^(Use|Replaced)/.test(note) ? ` ${note}.` : ""}`);
      }
    },
  },
];
