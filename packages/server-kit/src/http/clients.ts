import { randomUUID } from "node:crypto";
import type { IncomingMessage, ServerResponse } from "node:http";
import { StreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/streamableHttp.js";
import type { Instance } from "../instance.js";
import { createMcpServer } from "../mcp/server.js";

const MAX_CLIENTS = 32;

interface HttpClient {
  transport: StreamableHTTPServerTransport;
  openRequests: number;
}

/** The MCP clients of one HTTP server. Each has a protocol state of its own, and all share the console's link. */
export class HttpClients {
  /** Least recently heard first. */
  readonly #clients = new Map<string, HttpClient>();

  constructor(private readonly instance: Instance) {}

  /** False when there is no room for another client. */
  async admit(request: IncomingMessage, response: ServerResponse, body: unknown): Promise<boolean> {
    if (this.#clients.size >= MAX_CLIENTS) {
      // Many clients leave without saying so, and one that comes back initializes again.
      const idle = [...this.#clients.values()].find(({ openRequests }) => openRequests === 0);
      if (!idle) return false;
      void idle.transport.close();
    }
    const id = randomUUID();
    const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: () => id });
    transport.onclose = () => void this.#clients.delete(id);
    this.#clients.set(id, { transport, openRequests: 0 });
    await createMcpServer(this.instance).connect(transport);
    await this.forward(id, request, response, body);
    if (transport.sessionId === undefined) await transport.close();
    return true;
  }

  /** False when no client has that id. */
  async forward(id: string, request: IncomingMessage, response: ServerResponse, body: unknown): Promise<boolean> {
    const client = this.#clients.get(id);
    if (!client) return false;
    this.#clients.delete(id);
    this.#clients.set(id, client);
    client.openRequests += 1;
    response.once("close", () => {
      client.openRequests -= 1;
      if (!response.writableFinished) cancelCalls(client.transport, body);
    });
    await client.transport.handleRequest(request, response, body);
    return true;
  }
}

/** A caller that has gone can never learn the outcome, so a write of its that still waits must not go out. */
function cancelCalls(transport: StreamableHTTPServerTransport, body: unknown): void {
  for (const message of [body].flat() as ({ method?: unknown; id?: unknown } | undefined)[]) {
    if (message?.method !== "tools/call") continue;
    transport.onmessage?.({ jsonrpc: "2.0", method: "notifications/cancelled", params: { requestId: message.id } });
  }
}
