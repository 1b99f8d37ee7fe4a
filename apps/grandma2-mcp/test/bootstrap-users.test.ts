import { hasTerminal, runCli, runInTerminal, shellLine } from "@cuewire/test-kit";
import { expect, it } from "vitest";
import { APP, envFor, startDesk } from "./rig.js";

const PASSWORDS = {
  GMA_OPERATOR_PASSWORD: "pw1",
  GMA_PRESETS_PASSWORD: "pw2",
  GMA_PROGRAMMER_PASSWORD: "pw3",
  GMA_TECH_DIR_PASSWORD: "pw4",
};

async function start() {
  const desk = await startDesk();
  const stores = () => desk.received.filter((line) => line.startsWith("Store"));
  return { desk, stores, env: envFor(desk) };
}

it("creates nobody without a password, on a dry run, or with no person to ask", async () => {
  const { stores, env } = await start();
  const bare = await runCli(APP, ["bootstrap-users"], { env });
  expect(bare).toMatchObject({ code: 1, stdout: expect.stringContaining("GMA_OPERATOR_PASSWORD is not set") });
  const dry = await runCli(APP, ["bootstrap-users", "--dry-run"], { env: { ...env, ...PASSWORDS } });
  expect(dry).toMatchObject({ code: 0, stdout: expect.stringContaining('Label User 6 "tech_director"') });
  const unattended = await runCli(APP, ["bootstrap-users"], { env: { ...env, ...PASSWORDS } });
  expect(unattended).toMatchObject({ code: 1, stdout: expect.stringContaining("A person must approve") });
  expect(stores()).toEqual([]);
});

it.skipIf(!hasTerminal)("creates each user once, and a tier then logs in as its own", async () => {
  const { stores, env: address } = await start();
  const env = { ...address, ...PASSWORDS };
  const created = await runInTerminal(shellLine(APP, ["bootstrap-users"]), () => "y", { env });
  expect(created).toMatchObject({ code: 0, stdout: expect.stringContaining("Done (verified)") });
  expect(created.stdout).not.toMatch(/pw\d/);
  const again = await runCli(APP, ["bootstrap-users"], { env });
  expect(again).toMatchObject({ code: 0, stdout: expect.stringContaining("operator exists already") });
  expect(stores()).toHaveLength(4);

  const status = await runCli(APP, ["call", "ma2_get_status"], { env: { ...env, GMA_SCOPE: "tier:1" } });
  expect(JSON.parse(status.stdout).data).toMatchObject({ user: "operator", rights: "Playback" });
});
