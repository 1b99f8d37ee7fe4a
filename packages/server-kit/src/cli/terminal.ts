import { createInterface } from "node:readline/promises";
import { CallError } from "@cuewire/safety-core";

export const print = (line: string): void => void process.stdout.write(`${line}\n`);
export const remark = (line: string): void => void process.stderr.write(`${line}\n`);

export const hasTerminal = (): boolean => Boolean(process.stdin.isTTY && process.stdout.isTTY);

/** An assistant's shell has no terminal, so this keeps it from approving its own request in passing. */
export function requireTerminal(what: string): void {
  if (!hasTerminal()) throw new CallError("no_terminal", `${what} needs a person at a terminal, and this is not one.`);
}

export async function prompt(question: string): Promise<string> {
  requireTerminal("This");
  const lines = createInterface({ input: process.stdin, output: process.stdout });
  const ended = new Promise<never>((_resolve, reject) =>
    lines.once("close", () => reject(new CallError("cancelled", "Stopped with no answer."))),
  );
  try {
    return (await Promise.race([lines.question(`${question.trimEnd()} `), ended])).trim();
  } finally {
    lines.close();
  }
}

export const confirm = async (question: string): Promise<boolean> =>
  /^y(es)?$/i.test(await prompt(`${question} [y/N]`));
