import { readdirSync, readFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { journalOf, startHttpServer } from "@cuewire/test-kit";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { ElicitRequestSchema } from "@modelcontextprotocol/sdk/types.js";
import { beforeAll, expect, it, onTestFinished } from "vitest";
import { buildDesk, listen } from "./desk.js";

let entry: string;
beforeAll(async () => {
  entry = await buildDesk();
});

const TOKEN = "a-token-for-this-test";
const initialize = JSON.stringify({
  jsonrpc: "2.0",
  id: 1,
  method: "initialize",
  params: { protocolVersion: "2025-06-18", capabilities: {}, clientInfo: { name: "raw", version: "0" } },
});

async function httpRig(env = { CUEWIRE_HTTP_TOKEN: TOKEN }) {
  const desk = await listen();
  return { desk, ...(await startHttpServer(entry, { env: { ...desk.env, ...env } })) };
}

async function connect(url) {
  const client = new Client({ name: "test", version: "0" }, { capabilities: { elicitation: {} } });
  client.setRequestHandler(ElicitRequestSchema, () => ({ action: "accept", content: { approve: true } }));
  await client.connect(
    new StreamableHTTPClientTransport(new URL(url), { requestInit: { headers: { authorization: `Bearer ${TOKEN}` } } }),
  );
  onTestFinished(() => client.close());
  return { client, send: async (args) => (await client.callTool({ name: "send", arguments: args })).structuredContent };
}

const statusOf = (url, headers, body = initialize) =>
  new Promise((resolve, reject) => {
    const usual = {
      authorization: `Bearer ${TOKEN}`,
      "content-type": "application/json",
      accept: "application/json, text/event-stream",
    };
    request(url, { method: "POST", headers: { ...usual, ...headers } }, (response) =>
      resolve(response.resume().statusCode),
    )
      .on("error", reject)
      .end(body);
  });

it("refuses a wrong token, a foreign Host or Origin, and a body past the limit", async () => {
  const { url } = await httpRig();
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:/);
  expect(await statusOf(url, {})).toBe(200);
  expect(await statusOf(url, { authorization: "" })).toBe(401);
  expect(await statusOf(url, { authorization: `Bearer ${TOKEN}x` })).toBe(401);
  expect(await statusOf(url, { host: "rebound.example" })).toBe(403);
  expect(await statusOf(url, { origin: "http://elsewhere.example" })).toBe(403);
  expect(await statusOf(url, { "content-length": 8 * 1024 * 1024 + 1 })).toBe(413);
  expect(await statusOf(url, {}, "{")).toBe(400);
  expect(await statusOf(url, { "mcp-session-id": "none" })).toBe(404);
});

it("makes a token when none is set, and keeps it out of its output", async () => {
  const { url, home, stderr } = await httpRig({});
  const { value } = JSON.parse(readFileSync(join(home, "tokens", readdirSync(join(home, "tokens"))[0]), "utf8"));
  expect([await statusOf(url, {}), await statusOf(url, { authorization: `Bearer ${value}` })]).toEqual([401, 200]);
  expect(stderr()).not.toContain(value);
});

it("makes room for new clients by dropping idle ones", async () => {
  const { url } = await httpRig();
  for (let count = 0; count < 40; count += 1) expect(await statusOf(url, {})).toBe(200);
});

it("puts several clients in one queue, asks the right one, and drops the write of one that left", async () => {
  const { desk, url, home } = await httpRig();
  const [first, second] = [await connect(url), await connect(url)];
  expect(await second.send({ lines: ["wipe"], effect: "destructive" })).toMatchObject({ outcome: "acknowledged" });
  const holding = first.send({ lines: ["hold"] });
  await expect.poll(() => desk.received).toContain("hold");

  const headers = {
    authorization: `Bearer ${TOKEN}`,
    "content-type": "application/json",
    accept: "application/json, text/event-stream",
    "mcp-session-id": second.client.transport.sessionId,
  };
  const body = JSON.stringify({
    jsonrpc: "2.0",
    id: 99,
    method: "tools/call",
    params: { name: "send", arguments: { lines: ["orphan"], effect: "edit" } },
  });
  await (await fetch(url, { method: "POST", headers, body })).body.cancel();
  await expect.poll(() => journalOf(home)[0].code).toBe("cancelled");
  desk.release();
  await holding;
  await first.send({ lines: ["after"] });
  expect(desk.received).toEqual(["wipe", "hold", "after"]);
});
