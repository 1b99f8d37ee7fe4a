import { realpathSync } from "node:fs";
import { defaultHome } from "@cuewire/safety-core";

/** How to start this very install, from any folder and with any PATH. */
export function ownCommand(): { command: string; script: string } {
  // Inside a client's own runtime, execPath is the client.
  const command = process.versions.electron ? "node" : process.execPath;
  return { command, script: realpathSync(process.argv[1] ?? ".") };
}

/** A line for the operator's terminal that reaches the same home folder as this process. */
export function operatorCommand(home: string, ...words: string[]): string {
  const { command, script } = ownCommand();
  const homeIsUsual = home === defaultHome() && !process.env.XDG_DATA_HOME;
  // PowerShell would print a quoted program name rather than run it.
  const program = process.platform === "win32" ? "node" : command;
  return [program, script, ...words, ...(homeIsUsual ? [] : ["--home", home])].map(quote).join(" ");
}

function quote(word: string): string {
  if (/^[\w@+=:./-]+$/.test(word)) return word;
  return process.platform === "win32" ? `"${word}"` : `'${word.replaceAll("'", "'\\''")}'`;
}
