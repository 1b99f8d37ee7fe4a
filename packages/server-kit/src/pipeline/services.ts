import type { Approval, Approvals, Arming, Journal, Lock, Repeats, VenueFile } from "@cuewire/safety-core";
import type { OpenConsole, Runtime } from "../definition.js";
import type { Mask } from "../secrets.js";
import type { ConsoleTypes } from "../tool.js";

/** All that a call may need of this server. */
export interface Services<Types extends ConsoleTypes> {
  /** The kind of console: its section of the venue file. */
  console: string;
  opened: OpenConsole<Types>;
  runtime: Runtime;
  /** The console's address, or a fixed word for a simulator, whose port differs from run to run. */
  address(): string;
  venueFile: VenueFile<Types["command"], Types["venue"]>;
  lock: Lock;
  arming: Arming;
  approvals: Approvals;
  journal: Journal;
  repeats: Repeats;
  mask: Mask;
}

/** Whoever made a call: an MCP client, a terminal or the dashboard. */
export interface Caller {
  signal?: AbortSignal | undefined;
  progress?: ((done: number, total?: number, message?: string) => void) | undefined;
  /** A way to put the question to a person. */
  person?:
    | {
        /** The journal's word for where they answered. */
        approver: string;
        ask(question: string, signal: AbortSignal): Promise<boolean>;
      }
    | undefined;
  /** Told when a request is left waiting for the operator. Returns where they will see it, as "on the …". */
  onApprovalFiled?: ((approval: Approval) => string) | undefined;
}
