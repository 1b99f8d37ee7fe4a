import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Connection } from "@cuewire/grandma2-core";
import { hasTerminal, newFolder, runCli, runInTerminal, shellLine } from "@cuewire/test-kit";
import { describe, expect, it, onTestFinished } from "vitest";
import { APP, envFor, startDesk } from "./rig.js";

describe("doctor", () => {
  const doctor = (desk, env?) => runCli(APP, ["doctor"], { env: envFor(desk, env) });

  it("logs in, sends only reads, and warns that the administrator's programmer may be shared", async () => {
    const desk = await startDesk();
    const { code, stdout } = await doctor(desk);
    expect(code).toBe(0);
    expect(stdout).toMatch(/Admin rights.*show "demo".*shares their programmer.*2 sequences/s);
    expect(desk.received.filter((line) => !/^(Login|List)/.test(line))).toEqual([]);
  });

  it("warns of a shared login only when there is one, as the status does", async () => {
    const desk = await startDesk();
    desk.operate('Store User 3 "assistant" /password="pw" /rights=Program');
    const env = { GMA_USER: "assistant", GMA_PASSWORD: "pw" };
    expect((await doctor(desk, env)).stdout).not.toContain("programmer");
    const operator = new Connection({ host: desk.host, port: desk.port, user: "assistant", password: "pw" });
    onTestFinished(() => operator.close());
    await operator.connect();
    expect((await doctor(desk, env)).stdout).toContain('Someone else is also logged in as "assistant"');
    const status = await runCli(APP, ["call", "ma2_get_status"], { env: envFor(desk, env) });
    expect(JSON.parse(status.stdout).warnings).toEqual([expect.stringContaining("shares their programmer")]);
  });

  it.each([
    ["Telnet is disabled", (desk) => Object.assign(desk.quirks, { telnetDisabled: true }), {}, /FAIL.*Login Enabled/],
    ["the password is wrong", () => {}, { GMA_PASSWORD: "wrong" }, /FAIL.*refused the login.*\n.*User & Profiles/],
    ["nothing listens", (desk) => desk.stop(), {}, /FAIL.*\n.*Start the console/],
    [
      "no prompt comes",
      (desk) => Object.assign(desk.faults, { stall: true }),
      { GMA_TIMEOUT_MS: "100" },
      /FAIL.*no grandMA2 prompt/,
    ],
  ])("says what to fix when %s", async (_, spoil, env, advice) => {
    const desk = await startDesk();
    await spoil(desk);
    expect(await doctor(desk, env)).toMatchObject({ code: 1, stdout: expect.stringMatching(advice) });
  });
});

describe("scan", () => {
  async function start(options?) {
    const desk = await startDesk(options);
    const output = join(newFolder(), "tree.json");
    const args = ["scan", "--output", output, "--pause-ms", "0"];
    return {
      ...{ desk, output, args },
      scan: (...more) => runCli(APP, [...args, ...more], { env: envFor(desk) }),
      saved: () => JSON.parse(readFileSync(output, "utf8")),
    };
  }
  const entered = (desk) => desk.received.splice(0).filter((line) => /^ChangeDest \d/.test(line));

  it("writes the tree to the depth asked for, with reads only and outside EditSetup", async () => {
    const { desk, scan, saved } = await start();
    expect((await scan("--max-depth", "3")).code).toBe(0);
    const { nodes, ...about } = saved();
    expect(about).toMatchObject({ version: 1, show: "demo", complete: true, max_depth: 3, unreadable: [] });
    expect(nodes.find(({ path }) => path === "22.1.3")).toMatchObject({ class: "Group", fields: { Name: "Washes" } });
    expect(Math.max(...nodes.map(({ path }) => path.split(".").length))).toBe(3);
    expect(desk.received.filter((line) => !/^(Login |List|ChangeDest (?!11\b))/.test(line))).toEqual([]);
    expect(desk.received.at(-1)).toBe("ChangeDest /");
  });

  it("resumes after a lost connection, and goes deeper, listing no place twice", async () => {
    const whole = await start();
    await whole.scan();
    const { desk, scan, saved } = await start({
      onReceived(line) {
        if (line !== "ChangeDest 17" || desk.quirks.telnetDisabled !== undefined) return;
        desk.quirks.telnetDisabled = true;
        desk.hangUp();
      },
    });
    expect(await scan("--max-depth", "3")).toMatchObject({ code: 1, stdout: expect.stringContaining("--resume") });
    const { complete, visited } = saved();
    expect([complete, visited.length > 3]).toEqual([false, true]);

    desk.quirks.telnetDisabled = false;
    entered(desk);
    expect((await scan("--resume", "--max-depth", "4")).code).toBe(0);
    expect(entered(desk).filter((line) => visited.includes(line.split(" ")[1]))).toEqual([]);
    expect(saved().nodes).toEqual(whole.saved().nodes);
  });

  it("overwrites no file, and resumes neither another show's scan nor a damaged one", async () => {
    const { desk, scan, output } = await start();
    const refusal = async (...args) => {
      const before = readFileSync(output, "utf8");
      const { code, stderr } = await scan(...args);
      expect([code, readFileSync(output, "utf8")]).toEqual([1, before]);
      return stderr;
    };
    await scan("--max-depth", "1");
    expect(await refusal()).toContain("Add --resume");
    expect(await refusal("--resume", "--max-depth", "0")).toContain("--max-depth");
    desk.operate('LoadShow "house rig"');
    expect(await refusal("--resume")).toContain('has "house rig" loaded');
    writeFileSync(output, '{"version": 1, "nodes": [');
    expect(await refusal("--resume")).toContain("is not a scan");
  });

  it.skipIf(!hasTerminal)("draws a progress bar on a terminal", async () => {
    const { desk, args } = await start();
    const { stdout } = await runInTerminal(shellLine(APP, [...args, "--max-depth", "2"]), () => "", {
      env: envFor(desk),
    });
    expect(stdout).toMatch(/\d+\/\d+.*objects/);
  });
});
