import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { once } from "node:events";
import { entryOf, environmentFor, type LaunchOptions, newFolder } from "./client.js";

export interface Finished {
  code: number | null;
  stdout: string;
  stderr: string;
}

type CliOptions = Omit<LaunchOptions, "args">;

async function finish(child: ChildProcessWithoutNullStreams): Promise<Finished> {
  const output = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"] as const) {
    child[stream].setEncoding("utf8").on("data", (text) => {
      output[stream] += text;
    });
  }
  child.stdin.on("error", () => {});
  const [code] = await once(child, "close");
  return { code, ...output };
}

/** Runs a built app's command line with no terminal. */
export function runCli(
  app: string,
  args: readonly string[],
  options: CliOptions & { input?: string } = {},
): Promise<Finished> {
  const child = spawn(process.execPath, [entryOf(app), ...args], {
    env: environmentFor(options.home ?? newFolder(), options.env),
  });
  const finished = finish(child);
  child.stdin.end(options.input);
  return finished;
}

export const shellLine = (app: string, args: readonly string[]): string =>
  [process.execPath, entryOf(app), ...args].map((word) => `'${word.replaceAll("'", "'\\''")}'`).join(" ");

/** Starts a shell line on a pseudo-terminal, through util-linux's `script`. */
export function spawnInTerminal(line: string, options: CliOptions): ChildProcessWithoutNullStreams {
  const env = { ...environmentFor(options.home ?? newFolder(), options.env), TERM: "dumb", SHELL: "/bin/sh" };
  return spawn("script", ["--quiet", "--return", "--command", line, "/dev/null"], { env });
}

/** Runs a shell line on a pseudo-terminal. Each time the output ends in a question, `answer` gives the line to type. */
export function runInTerminal(
  line: string,
  answer: (question: string) => string,
  options: CliOptions = {},
): Promise<Finished> {
  const child = spawnInTerminal(line, options);
  const finished = finish(child);
  let sinceAnswer = "";
  child.stdout.on("data", (text) => {
    sinceAnswer += text;
    if (!/[\]?:)] $/.test(sinceAnswer)) return;
    child.stdin.write(`${answer(sinceAnswer)}\n`);
    sinceAnswer = "";
  });
  return finished;
}
