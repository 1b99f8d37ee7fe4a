import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Read } from "./hooks/use-read.js";
import type { State } from "./protocol.js";

export interface Shell<Probed = unknown> {
  state: State;
  /** The page's server has stopped answering, so `state` is the last that was heard. */
  away: boolean;
  /** The view's probe, so that a tab need not make the same read. */
  probe: Read<Probed>;
  /** Asks the server to lock, approve and so on. A failure is shown to the person, and gives false. */
  operate(action: string, body?: object): Promise<boolean>;
}

export const ShellContext = createContext<Shell | undefined>(undefined);

export const useShell = <Probed = unknown>(): Shell<Probed> => useContext(ShellContext) as Shell<Probed>;
