import { CallError } from "@cuewire/safety-core";
import { SERVERS } from "../family.js";

/** "Q-SYS" and "qsys-mcp" are both `qsys`. */
export const fold = (name: string): string => name.toLowerCase().replace(/[^a-z0-9]|(cli|mcp)$/g, "");

export function consoleNamed(typed: string): keyof typeof SERVERS {
  const name = fold(typed);
  if (Object.hasOwn(SERVERS, name)) return name as keyof typeof SERVERS;
  throw new CallError("unknown_server", `"${typed}" is not one of ${Object.keys(SERVERS).join(", ")}.`);
}
