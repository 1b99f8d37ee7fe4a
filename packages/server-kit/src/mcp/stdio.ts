import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import type { Instance } from "../instance.js";
import { onSignal, shutDown } from "../shutdown.js";
import { createMcpServer } from "./server.js";

const MAX_MESSAGE_BYTES = 64 * 1024 * 1024;

export async function serveStdio(instance: Instance): Promise<void> {
  const transport = new StdioServerTransport(process.stdin, process.stdout, { maxBufferSize: MAX_MESSAGE_BYTES });
  const stopNow = (): void => void shutDown(instance, false);
  // The transport closes by itself only on a message past the limit, after which it hears nothing more.
  transport.onclose = () => {
    process.stderr.write(`${instance.definition.name}: A message from the client passed the limit of 64 MiB.\n`);
    stopNow();
  };
  process.stdin.once("end", () => void shutDown(instance, true));
  process.stdout.on("error", stopNow);
  onSignal(stopNow);
  await createMcpServer(instance).connect(transport);
  if (process.stdin.isTTY) {
    process.stderr.write(
      `${instance.definition.name} is waiting for an MCP client on stdin. See --help for its other commands.\n`,
    );
  }
}
