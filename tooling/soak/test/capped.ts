import { newFolder, startServer } from "@cuewire/test-kit";

/** A server that passes this dies, and its call fails. The test's own timeout is the guard against a hang. */
export const HEAP_CAP = { NODE_OPTIONS: "--max-old-space-size=256" };

export const startCapped = (app: string, { env = {}, args = [], home = newFolder() } = {}) =>
  startServer(`${app}-mcp`, { home, args, env: { ...HEAP_CAP, ...env } });
