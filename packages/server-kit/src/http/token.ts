import { join } from "node:path";
import { Store } from "@cuewire/safety-core";
import * as z from "zod";
import { newToken } from "./guard.js";

/** This server's own token, made once and kept in the home folder so that a client's config outlasts a restart. */
export function keptToken(home: string, server: string): { token: string; path: string } {
  const store = new Store({ folder: join(home, "tokens"), noun: "HTTP token", version: 1, schema: z.string().min(16) });
  store.create(server, newToken());
  return { token: store.read(server)?.value ?? newToken(), path: store.pathOf(server) };
}
