import type { Instance } from "./instance.js";
import { serveStdio } from "./mcp/stdio.js";

export async function serve(instance: Instance): Promise<void> {
  await serveStdio(instance);
}
