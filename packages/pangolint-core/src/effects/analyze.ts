import { commandsByKey } from "../catalog/commands.js";
import { resolvePath } from "../catalog/properties.js";
import type { CommandInfo } from "../catalog/types.js";
import { CONSTANTS, constantScope, evaluate, type Scope, type Value } from "../evaluate.js";
import { parse } from "../syntax/parser.js";
import type { Command, Line, Name, Path, Script, Span, Statement } from "../syntax/tree.js";
import { dottedPath, operandsOf, walk } from "../syntax/walk.js";
import { type Change, changesOf, destinationAfter, UNKNOWN_DESTINATION } from "./command-writes.js";
import type { Action, PropertyWrite, StatementEffects } from "./types.js";

/** Quotes double at each level of code inside a string, so no real script comes near this. */
export const MAX_INNER_DEPTH = 8;

/** Lists what each statement really does, through `;`, `if`, code in strings and paths in strings. */
export function analyzeEffects(source: string): StatementEffects[] {
  return effectsOf(parse(source));
}

export function effectsOf(script: Script): StatementEffects[] {
  return new Analysis().script(script, []);
}

/** The position of the argument that a command runs as code, or -1. */
export function codeArgument(command: CommandInfo): number {
  if (!command.flags.includes("dispatch")) return -1;
  return command.forms[0]?.parameters.findIndex(({ name }) => name === "line") ?? -1;
}

const opaque = (via: string[], reason: string): Action => ({ kind: "opaque", reason, via, writes: [] });

/** Why BEYOND may read the line otherwise than the parser did, if it may. */
function doubtAboutLine({ problems: [problem], text, comment = "" }: Line): string | undefined {
  if (problem) return `the line is not understood (${problem.kind})`;
  // One source calls \" an escape. The string would then end elsewhere, and what looks like text would run.
  const backslash = text.indexOf('\\"');
  const hidesStatement = backslash !== -1 && /;[ \t]*[^ \t;]/.test(text.slice(backslash, text.length - comment.length));
  return hidesStatement ? "a backslash before a quote leaves it unsure where the string ends" : undefined;
}

function toWrite(change: Change): PropertyWrite {
  const { path, property } = resolvePath(change.path);
  // Every layer has the same properties, so the first stands for one that is not known.
  const anyLayer = property ?? resolvePath(path.replace(/(?<=FX|Action)n/, "1")).property;
  return { ...change, path, property: anyLayer };
}

class Analysis {
  private readonly variables = new Set<string>();
  private readonly scope: Scope = constantScope(this.variables);
  private destination = "Master";

  script({ lines }: Script, via: string[]): StatementEffects[] {
    const effects: StatementEffects[] = [];
    for (const line of lines) {
      if (line.label) {
        // A label can be entered from anywhere, so what ran before it is not known.
        this.destination = UNKNOWN_DESTINATION;
        effects.push(entry(line, line.label, [{ kind: "flow", construct: "label", via, writes: [] }]));
      }
      const doubt = doubtAboutLine(line);
      for (const statement of line.statements) {
        const actions = this.statement(statement, via);
        if (doubt) actions.push(opaque(via, doubt));
        effects.push(entry(line, statement, actions));
      }
    }
    return effects;
  }

  private statement(statement: Statement, via: string[]): Action[] {
    return [...this.commandsAsValues(statement, via), ...this.ownActions(statement, via)];
  }

  private ownActions(statement: Statement, via: string[]): Action[] {
    switch (statement.kind) {
      case "declaration":
        return statement.names.flatMap((name) => this.variable(name, true, via));
      case "assignment":
        if (statement.target.kind === "name") return this.variable(statement.target, false, via);
        return this.assignment(statement.target, evaluate(statement.value, this.scope), via);
      case "if":
        return [{ kind: "flow", construct: "if", via, writes: [] }, ...this.statement(statement.body, [...via, "If"])];
      case "goto":
        return [{ kind: "flow", construct: "goto", via, writes: [] }];
      case "command":
        return this.command(statement, via);
      case "path-command":
        return [...this.assignment(statement.target, null, via), opaque(via, "a property is used as a command")];
      default:
        // The line has a syntax problem, which makes it opaque.
        return [];
    }
  }

  private variable({ key, text }: Name, declares: boolean, via: string[]): Action[] {
    const isDeclared = declares || this.variables.has(key);
    this.variables.add(key);
    const action: Action = { kind: "variable", name: text, via, writes: [] };
    if (CONSTANTS.has(key)) return [action, opaque(via, `it changes the meaning of the constant ${text}`)];
    // Whether `EnableLaserOutput = 1` runs the command is not known, and over Talk a declaration may not last.
    const command = commandsByKey().get(key);
    const isHarmless =
      command?.kind !== "command" || command.risk === "read" || (command.risk === "live" && isDeclared);
    return isHarmless ? [action] : [action, opaque(via, `the command ${command.name} is used as a variable`)];
  }

  private assignment(target: Path, value: Value, via: string[]): Action[] {
    const path = target.parts.map((part) => (typeof part === "string" ? part : ".N")).join("");
    const action: Action = { kind: "assignment", via, writes: [toWrite({ path, mode: "set", value })] };
    return dottedPath(target) ? [action] : [action, opaque(via, "what an index in brackets reaches is not known")];
  }

  /** What BEYOND does with `x = EnableLaserOutput()` is not known. */
  private commandsAsValues(statement: Statement, via: string[]): Action[] {
    const actions: Action[] = [];
    for (const operand of operandsOf(statement)) {
      walk(operand, (node) => {
        const name = node.kind === "call" ? node.name : node;
        if (name.kind !== "name" || (node === name && this.variables.has(name.key))) return;
        const command = commandsByKey().get(name.key);
        if (command?.kind === "command" && command.risk !== "read") {
          actions.push(opaque(via, `the command ${command.name} is used as a value`));
        }
      });
    }
    return actions;
  }

  private command(statement: Command, via: string[]): Action[] {
    const command = commandsByKey().get(statement.name.key);
    if (command?.kind !== "command") return [{ kind: "unknown-command", name: statement.name.text, via, writes: [] }];
    const args = statement.args.map((argument) => evaluate(argument, this.scope));
    if (command.flags.includes("routing")) {
      this.destination = via.length > 0 ? UNKNOWN_DESTINATION : destinationAfter(command, args);
    }
    const byPath = command.flags.includes("by-path");
    const changes = byPath ? changesByPath(command, args) : changesOf(command, args, this.destination);
    const action: Action = { kind: "command", command, args, via, writes: changes.map(toWrite) };
    if (byPath && changes.length === 0) return [action, opaque(via, `the path of ${command.name} is computed`)];
    return [action, ...(byPath ? closingEvent(command, args, via) : this.innerCode(command, args, via))];
  }

  private innerCode(command: CommandInfo, args: Value[], via: string[]): Action[] {
    const position = codeArgument(command);
    if (position === -1) return [];
    const code = args[position];
    if (typeof code !== "string" || args.length !== position + 1) {
      return [opaque(via, `the code that ${command.name} runs is computed`)];
    }
    if (via.filter((step) => step !== "If").length >= MAX_INNER_DEPTH)
      return [opaque(via, "code is nested too deeply")];
    // A trigger fires later, when the destination may be any.
    if (command.flags.includes("trigger")) this.destination = UNKNOWN_DESTINATION;
    return this.script(parse(code), [...via, command.name]).flatMap(({ actions }) => actions);
  }
}

function changesByPath(command: CommandInfo, [path, first = null, second = null]: Value[]): Change[] {
  if (typeof path !== "string") return [];
  if (command.name === "AnimatePropDelta") return [{ path, mode: "add", value: first }];
  const values = command.name === "AnimateProp" ? [first, second] : [first];
  return values.map((value) => ({ path, mode: "set", value }));
}

/** An animation can end by raising an event, which wakes waiting scripts just as `PulseEvent` does. */
function closingEvent(animation: CommandInfo, args: Value[], via: string[]): Action[] {
  const event = args[animation.forms[0]?.parameters.findIndex(({ name }) => name === "event") ?? -1];
  const command = commandsByKey().get("pulseevent");
  if (event === undefined || !command) return [];
  return [{ kind: "command", command, args: [event], via: [...via, animation.name], writes: [] }];
}

function entry(source: Line, { line, start, end }: Span, actions: Action[]): StatementEffects {
  return { line, start, end, text: source.text.slice(start, end), actions };
}
