import { spawn } from "node:child_process";
import { onTestFinished } from "vitest";
import { entryOf, environmentFor, type LaunchOptions, newFolder } from "./client.js";

export interface HttpServer {
  url: string;
  home: string;
  stderr(): string;
}

/** Starts a built app with `--http` on a free port, for one test. */
export function startHttpServer(
  app: string,
  { args = [], env, home = newFolder() }: LaunchOptions = {},
): Promise<HttpServer> {
  const child = spawn(process.execPath, [entryOf(app), ...args, "--http", "0"], { env: environmentFor(home, env) });
  onTestFinished(() => void child.kill());
  let stderr = "";
  return new Promise((resolve, reject) => {
    child.once("exit", () => reject(new Error(`${app} did not start: ${stderr}`)));
    child.stderr.on("data", (chunk) => {
      stderr += chunk;
      const url = /http:\S+\/mcp/.exec(stderr)?.[0];
      if (url) resolve({ url, home, stderr: () => stderr });
    });
  });
}
