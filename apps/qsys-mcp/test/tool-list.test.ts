import { startServer } from "@cuewire/test-kit";
import { expect, it } from "vitest";
import { APP } from "./rig.js";

it("keeps its tool list, within 26 kB", async () => {
  const { client } = await startServer(APP, { args: ["--sim"] });
  const { tools } = await client.listTools();
  expect(Buffer.byteLength(JSON.stringify({ tools }))).toBeLessThanOrEqual(26_000);
  expect(tools).toMatchSnapshot();
});
