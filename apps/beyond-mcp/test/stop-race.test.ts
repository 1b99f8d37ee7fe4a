import { once } from "node:events";
import { connect, createServer } from "node:net";
import { startServer } from "@cuewire/test-kit";
import { expect, it, onTestFinished } from "vitest";
import { APP, stage } from "./support.js";

/** A way to BEYOND on which the line that enables output is held up, while other connections flow. */
async function slowRoad(port: number) {
  const road = { port: 0, release: undefined };
  const relay = createServer((near) => {
    const far = connect(port, "127.0.0.1").on("error", () => {});
    far.pipe(near);
    near.on("error", () => {}).on("close", () => far.end());
    near.on("data", (chunk) => {
      if (!chunk.includes("EnableLaserOutput")) return void far.write(chunk);
      road.release = (answered: boolean) => {
        if (!answered)
          far
            .unpipe(near)
            .once("data", () => near.destroy())
            .resume();
        far.write(chunk);
      };
    });
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void relay.close());
  return Object.assign(road, { port: relay.address().port });
}

it.each([
  ["is answered", true, "acknowledged"],
  ["is never answered", false, "unknown"],
])("sends a stop again when it overtook an enable that %s", async (_, answered, outcome) => {
  const { sim, env, writes } = await stage();
  onTestFinished(sim.stop);
  const road = await slowRoad(sim.port);
  const { call } = await startServer(APP, {
    env: { ...env, PANGOLINT_MCP_BEYOND_TALK_TCP_PORT: String(road.port) },
    elicit: () => true,
  });
  const enabling = call("runScript", { text: "EnableLaserOutput" });
  await expect.poll(() => road.release).toBeDefined();
  expect((await call("stopLaserOutput")).warnings).toEqual([expect.stringContaining("has not answered")]);
  road.release(answered);
  expect(await enabling).toMatchObject({ outcome, warnings: [expect.stringContaining("was sent after it")] });
  await expect.poll(() => writes().at(-1)).toBe("DisableLaserOutput");
  expect(writes()).toContain("EnableLaserOutput");
  expect(sim.get("Status.LaserEnabled")).toBe(0);
});
