import { createHash } from "node:crypto";
import { join } from "node:path";
import type { Role } from "@cuewire/dashboard/protocol";
import { Store } from "@cuewire/safety-core";
import * as z from "zod";
import { newToken } from "../http/guard.js";

const TICKET_MS = 2 * 60 * 1000;
const REMEMBERED_MS = 7 * 24 * 60 * 60 * 1000;

const hashOf = (token: string): string => createHash("sha256").update(token).digest("hex").slice(0, 40);

const grant = z.object({ server: z.string(), role: z.enum(["operator", "watcher"]) });

/** Who may use one run of a page's server. No token is ever stored, only its hash. */
export class Access {
  readonly token = newToken();
  readonly #roles = new Map<string, Role>();
  readonly #tickets = new Map<string, number>();

  constructor(private readonly role: Role) {
    this.#roles.set(hashOf(this.token), role);
  }

  /** Lets a page that is still open outlast a restart, with no more power than either run gave it. */
  shareWithOtherRuns(home: string, server: string): void {
    const folder = join(home, "dashboard", "tokens");
    const store = new Store({ folder, noun: "dashboard token", version: 1, schema: grant });
    for (const { name, saved_at, value } of store.list().entries) {
      if (Date.now() - Date.parse(saved_at) > REMEMBERED_MS) store.remove(name);
      else if (value.server === server) this.#roles.set(name, value.role === "operator" ? this.role : "watcher");
    }
    store.write(hashOf(this.token), { server, role: this.role });
  }

  roleOf(token: string | undefined): Role | undefined {
    return token === undefined ? undefined : this.#roles.get(hashOf(token));
  }

  /** Anyone can read a browser's command line, so a browser is started with a ticket that is good for the token once. */
  newTicket(): string {
    const ticket = newToken();
    this.#tickets.set(hashOf(ticket), Date.now() + TICKET_MS);
    return ticket;
  }

  redeem(ticket: string | undefined): string | undefined {
    const hash = hashOf(ticket ?? "");
    const expires = this.#tickets.get(hash) ?? 0;
    this.#tickets.delete(hash);
    return expires > Date.now() ? this.token : undefined;
  }
}
