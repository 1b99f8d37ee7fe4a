// The baseline: an SDK server that does nothing but, when asked, one round trip on a loopback socket.
import { once } from "node:events";
import { connect } from "node:net";
import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { CallToolRequestSchema } from "@modelcontextprotocol/sdk/types.js";

const socket = connect({ host: "127.0.0.1", port: Number(process.env.ECHO_PORT), noDelay: true });
const server = new Server({ name: "bare", version: "0" }, { capabilities: { tools: {} } });
server.setRequestHandler(CallToolRequestSchema, async ({ params }) => {
  if (params.name === "socket") {
    socket.write("ping");
    await once(socket, "data");
  }
  return { content: [{ type: "text", text: '{"ok":true}' }], structuredContent: { ok: true }, isError: false };
});
process.stdin.once("end", () => process.exit());
await server.connect(new StdioServerTransport());
