import { once } from "node:events";
import { createServer } from "node:net";
import fc from "fast-check";
import { afterEach, expect, test } from "vitest";
import { IacFilter } from "../src/iac.js";
import { TelnetClient } from "../src/index.js";
import { PieceSplitter } from "../src/pieces.js";

const cleanups = [];
afterEach(() => {
  for (const cleanup of cleanups.splice(0)) cleanup();
});

async function trickle(socket, bytes) {
  for (const byte of Buffer.from(bytes)) {
    socket.write(Buffer.of(byte));
    await new Promise(setImmediate);
  }
}

async function start(onLine, options = {}, greet = (socket) => socket.write("hello\r\nsh$ ")) {
  const received = [];
  const server = createServer({ noDelay: true }, (socket) => {
    socket.on("error", () => {});
    socket.on("data", (chunk) => {
      received.push(chunk);
      for (const line of chunk.toString().split("\r\n").slice(0, -1)) onLine(line, socket);
    });
    greet(socket);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const client = new TelnetClient({ host: "127.0.0.1", port: server.address().port, prompt: "$ ", ...options });
  cleanups.push(() => {
    client.close();
    server.close();
  });
  await client.connect();
  const ask = async (line, reply) => (await client.send(line, reply)).map((piece) => piece.bytes.toString());
  return { client, ask, received };
}

const echo = (line, socket) => socket.write(`got ${line}\r\nsh$ `);

test("a plain reply, and one whose prompt is split over two reads", async () => {
  const { ask } = await start((line, socket) => (line === "a" ? echo(line, socket) : trickle(socket, "slow\r\nsh$ ")));
  expect(await ask("a")).toEqual(["got a", "sh"]);
  expect(await ask("b")).toEqual(["slow", "sh"]);
});

test("a first prompt split over two reads", async () => {
  const { ask } = await start(echo, {}, (socket) => trickle(socket, "sh$ "));
  expect(await ask("a")).toEqual(["got a", "sh"]);
});

test("a UTF-8 character split over two reads", async () => {
  const { ask } = await start((_, socket) => trickle(socket, "½ blå 💡\r\nsh$ "));
  expect(await ask("a")).toEqual(["½ blå 💡", "sh"]);
});

test.each([
  ["refuse", Buffer.of(255, 254, 1, 255, 252, 3)],
  ["ignore", Buffer.of()],
])("IAC sequences in mid-reply are taken out, with negotiation set to %s", async (negotiation, answer) => {
  const iac = Buffer.of(255, 251, 1, 255, 253, 3, 255, 250, 24, 255, 255, 10, 255, 240, 255, 241);
  const reply = Buffer.concat([Buffer.from("be"), iac, Buffer.of(255, 255), Buffer.from("fore\r\nsh$ ")]);
  const { client, received } = await start(
    (line, socket) => (line === "a" ? trickle(socket, reply) : echo(line, socket)),
    { negotiation },
  );
  expect((await client.send("a"))[0].bytes.toString("latin1")).toBe("be\xfffore");
  await client.send("b");
  expect(Buffer.concat(received)).toEqual(Buffer.concat([Buffer.from("a\r\n"), answer, Buffer.from("b\r\n")]));
});

test("two commands at once each get their own reply, one in flight at a time", async () => {
  const { ask, received } = await start((line, socket) => trickle(socket, `got ${line}\r\nsh$ `));
  expect(await Promise.all([ask("a"), ask("b")])).toEqual([
    ["got a", "sh"],
    ["got b", "sh"],
  ]);
  expect(received.map(String)).toEqual(["a\r\n", "b\r\n"]);
});

test("a late reply is never the next command's, and what queued behind it is not sent", async () => {
  let answerLate = () => {};
  const { client, ask, received } = await start((line, socket) => {
    if (line === "slow") answerLate = () => echo(line, socket);
    else {
      answerLate();
      echo(line, socket);
    }
  });
  const [slow, queued] = await Promise.allSettled([ask("slow", { timeoutMs: 30 }), ask("queued")]);
  expect(slow.reason).toMatchObject({ code: "reply_timeout", fate: "unknown" });
  expect(queued.reason).toMatchObject({ code: "not_connected", fate: "not_sent" });
  await client.connect();
  expect(await ask("next")).toEqual(["got next", "sh"]);
  expect(received.join("")).not.toContain("queued");
});

test("lines outside a reply, and those that the framing disowns, are events", async () => {
  const { client, ask } = await start((_, socket) => socket.write("news\r\nreply\r\nsh$ later\r\n"));
  const heard = [];
  client.on("unsolicited", (piece) => heard.push(String(piece.bytes)));
  const frame = (piece) => {
    if (piece.kind === "prompt") return "done";
    return String(piece.bytes) === "news" ? "unsolicited" : "more";
  };
  expect(await ask("a", { frame })).toEqual(["reply", "sh"]);
  await expect.poll(() => heard).toEqual(["news", "later"]);
});

test("a reply with no prompt ends after a quiet period", async () => {
  const { ask } = await start((_, socket) => socket.write("Sure?\r\n"), { quietMs: 5 });
  expect(await ask("a", { frame: () => "quiet" })).toEqual(["Sure?"]);
});

test("a prompt that lacks its marker counts after a quiet period, if it has the given shape", async () => {
  const { ask } = await start((_, socket) => socket.write("done\r\nroot#"), { barePrompt: /^\w+#$/, quietMs: 5 });
  expect(await ask("a")).toEqual(["done", "root#"]);
});

test("a hang-up leaves the fate unknown", async () => {
  const { ask } = await start((_, socket) => socket.destroy());
  await expect(ask("a")).rejects.toMatchObject({ code: "connection_lost", fate: "unknown" });
});

test.each(["x".repeat(500), "x\n".repeat(500)])("a reply past the limit ends the connection", async (flood) => {
  const { client, ask } = await start((_, socket) => socket.write(flood), { maxReplyBytes: 100 });
  await expect(ask("a")).rejects.toMatchObject({ code: "frame_too_large" });
  expect(client.status).toBe("disconnected");
});

test("so does a reply of too many lines", async () => {
  const { ask } = await start((_, socket) => socket.write("x\n".repeat(250_001)));
  await expect(ask("a")).rejects.toMatchObject({ code: "frame_too_large", message: expect.stringContaining("lines") });
});

test("a line end inside a command is refused", async () => {
  const { ask, received } = await start(echo);
  await expect(ask("a\rb")).rejects.toMatchObject({ fate: "not_sent" });
  await ask("c");
  expect(received.join("")).toBe("c\r\n");
});

test("any bytes give the same pieces under any chunking", () => {
  const cut = (chunks) => {
    const filter = new IacFilter(() => {});
    const splitter = new PieceSplitter(">>!", 1e6);
    return chunks.flatMap((chunk) => [...splitter.push(filter.push(Buffer.from(chunk)))]);
  };
  const byte = fc.constantFrom(10, 13, 62, 62, 33, 65, 255, 250, 240, 251);
  fc.assert(
    fc.property(fc.array(fc.array(byte), { maxLength: 30 }), (chunks) => {
      expect(cut(chunks)).toEqual(cut([chunks.flat()]));
    }),
    { seed: 4, numRuns: 500 },
  );
});

test("a long line that trickles in arrives whole and in order", () => {
  const line = Array.from({ length: 700 }, (_, index) => index).join();
  const splitter = new PieceSplitter(">!", 10_000);
  const pieces = [...`${line}\n${line}>!`].flatMap((character) => [...splitter.push(Buffer.from(character))]);
  expect(pieces.map(({ bytes }) => String(bytes))).toEqual([line, line]);
});
