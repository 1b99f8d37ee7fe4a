import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import fc from "fast-check";
import { describe, expect, it, onTestFinished } from "vitest";
import { FrameSplitter, Link } from "../src/index.js";

async function farEnd(port = 0) {
  const sockets = new Set();
  const state = { received: "", accepted: 0 };
  const server = createServer((socket) => {
    state.accepted += 1;
    sockets.add(socket);
    socket.on("error", () => {}).on("close", () => sockets.delete(socket));
    socket.on("data", (chunk) => {
      state.received += chunk;
    });
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  const stop = () => {
    server.close();
    for (const socket of sockets) socket.destroy();
  };
  onTestFinished(stop);
  return { state, sockets, stop, port: server.address().port };
}

function linkTo(port, options = {}) {
  const link = new Link({ host: "127.0.0.1", port, backoff: { firstMs: 5, maxMs: 20 }, ...options });
  onTestFinished(() => link.close());
  return link;
}

describe("Link", () => {
  it("shares one attempt among overlapping callers", async () => {
    const { state, port } = await farEnd();
    const link = linkTo(port);
    const statuses = [];
    link.on("status", (status) => statuses.push(status));
    await Promise.all([link.connect(), link.connect()]);
    await link.write("go");
    await expect.poll(() => state.received).toBe("go");
    expect([state.accepted, statuses]).toEqual([1, ["connecting", "connected"]]);
  });

  it("calls a refused connection not sent, and connects once something listens", async () => {
    const { port, stop } = await farEnd();
    stop();
    const link = linkTo(port);
    await expect(link.connect()).rejects.toMatchObject({ code: "connection_refused", fate: "not_sent" });
    await farEnd(port);
    await link.connect();
    expect(link.status).toBe("connected");
  });

  it("refuses a write while down, and does not deliver it after reconnecting", async () => {
    const first = await farEnd();
    const link = linkTo(first.port, { reconnect: true, handshake: () => link.write("hello;") });
    await link.connect();
    const down = once(link, "down");
    first.stop();
    expect((await down)[0]).toMatchObject({ code: "connection_lost", fate: "unknown" });
    await expect(link.write("late go;")).rejects.toMatchObject({ fate: "not_sent" });
    const second = await farEnd(first.port);
    await expect.poll(() => link.status).toBe("connected");
    await link.write("next;");
    await expect.poll(() => second.state.received).toBe("hello;next;");
  });

  it("closes the socket after a failed handshake", async () => {
    const { sockets, state, port } = await farEnd();
    const link = linkTo(port, { handshake: () => Promise.reject(new Error("wrong PIN")) });
    for (let attempt = 0; attempt < 3; attempt += 1) await expect(link.connect()).rejects.toThrow("wrong PIN");
    await expect.poll(() => [state.accepted, sockets.size]).toEqual([3, 0]);
  });

  it("abandons an attempt when closed, and can open again", async () => {
    const { port } = await farEnd();
    const link = linkTo(port);
    const abandoned = link.connect();
    link.close();
    const next = link.connect();
    await expect(abandoned).rejects.toMatchObject({ fate: "not_sent" });
    await next;
    expect(link.status).toBe("connected");
  });

  it("drops the connection when a data listener throws", async () => {
    const { sockets, port } = await farEnd();
    const link = linkTo(port);
    const frames = new FrameSplitter(0, 4);
    link.on("data", (chunk) => [...frames.push(chunk)]);
    await link.connect();
    await expect.poll(() => sockets.size).toBe(1);
    const down = once(link, "down");
    [...sockets][0].write("too long");
    expect((await down)[0]).toMatchObject({ code: "frame_too_large" });
  });
});

it("splits the same frames under any chunking", () => {
  const frame = fc.uint8Array({ min: 1, maxLength: 20 });
  fc.assert(
    fc.property(fc.array(frame), fc.integer({ min: 1, max: 30 }), (frames, size) => {
      const stream = Buffer.concat(frames.flatMap((bytes) => [bytes, Buffer.of(0)]));
      const splitter = new FrameSplitter(0, 20);
      const found = [];
      for (let start = 0; start < stream.length; start += size)
        found.push(...splitter.push(stream.subarray(start, start + size)));
      expect(found).toEqual(frames.map((bytes) => Buffer.from(bytes)));
    }),
    { seed: 1 },
  );
});

it("never delivers what the operating system still held when the link was dropped", async () => {
  const { state, sockets, port } = await farEnd();
  const link = linkTo(port);
  await link.connect();
  await expect.poll(() => sockets.size).toBe(1);
  const [deaf] = sockets;
  deaf.pause();
  let taken = 0;
  const piece = "x".repeat(16_384);
  // Fills the far end's buffer and then this end's, until a write is no longer taken.
  while (
    await Promise.race([
      link.write(piece).then(
        () => true,
        () => false,
      ),
      sleep(200, false),
    ])
  )
    taken += piece.length;
  link.drop(new Error("No answer."));
  deaf.resume();
  await expect.poll(() => sockets.size).toBe(0);
  expect(state.received.length).toBeLessThan(taken);
});
