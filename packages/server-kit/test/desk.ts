import { once } from "node:events";
import { createServer } from "node:net";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { app } from "@cuewire/config";
import { newFolder, startServer } from "@cuewire/test-kit";
import { build } from "tsup";
import { onTestFinished } from "vitest";

/** Bundles the test server as the real ones are bundled, and returns its entry file. */
export async function buildDesk() {
  const outDir = join(newFolder(), "it's built");
  await build({
    ...app({ main: join(import.meta.dirname, "desk/main.ts") }, join(import.meta.dirname, "desk/view.tsx")),
    outDir,
    config: false,
    outExtension: () => ({ js: ".mjs" }),
  });
  return join(outDir, "main.mjs");
}

/** The far end. A line that starts with "hold" is answered on `release`; one that starts with "go cut" never is. */
export async function listen() {
  const received = [];
  const held = [];
  const sockets = [];
  const server = createServer((socket) => {
    sockets.push(socket.on("error", () => {}));
    const lines = createInterface({ input: socket }).on("error", () => {});
    lines.on("line", (line) => {
      received.push(line);
      if (line.startsWith("go cut")) socket.destroy();
      else if (/^(go )?hold/.test(line)) held.push(socket);
      else if (line !== "halt") socket.write(line.startsWith("bad") ? "no\n" : "ok\n");
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const close = () => {
    server.close();
    for (const socket of sockets) socket.destroy();
  };
  onTestFinished(close);
  return {
    received,
    env: { DESK_PORT: String(server.address().port) },
    release: () => held.shift().write("ok\n"),
    close,
  };
}

export async function rig(entry, options = {}) {
  const desk = await listen();
  const start = (more) => startServer(entry, { ...options, ...more, env: { ...desk.env, ...options.env } });
  const server = await start();
  return { desk, server, home: server.home, another: () => start({ home: server.home }) };
}
