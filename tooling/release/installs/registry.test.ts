import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { newFolder, repoRoot } from "@cuewire/test-kit";
import { runServer } from "verdaccio";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { apps, libraries, readManifest } from "../src/workspace.js";
import { introduce, newProject, shellIn } from "./newcomer.js";

const clone = newFolder();
let registry;
let npmrc;

beforeAll(async () => {
  const storage = newFolder();
  const packages = { "@cuewire/*": { access: "$all", publish: "$all" } };
  registry = await runServer({
    storage,
    self_path: storage,
    uplinks: {},
    packages,
    web: { enable: false },
    logs: { type: "stdout", level: "fatal" },
  });
  await once(registry.listen(0, "127.0.0.1"), "listening");
  const address = `//127.0.0.1:${registry.address().port}/`;
  npmrc = `@cuewire:registry=http:${address}\n${address}:_authToken=unused\n`;

  const shell = shellIn(clone, { TURBO_TELEMETRY_DISABLED: "1" });
  const pnpm = ["--yes", JSON.parse(readFileSync(join(repoRoot, "package.json"), "utf8")).packageManager];
  await shell`git clone --quiet ${repoRoot} .`;
  await shell`npm run setup`;
  const bumps = [...apps, ...libraries].map(({ manifest }) => `"${manifest.name}": patch\n`).join("");
  writeFileSync(join(clone, ".changeset", "trial.md"), `---\n${bumps}---\n\nA trial release.\n`);
  await shell`npx ${pnpm} run release:version`;
  writeFileSync(join(clone, ".npmrc"), npmrc);
  await shell`npx ${pnpm} publish -r --no-git-checks --registry http:${address}`;
});

afterAll(() => {
  registry?.close();
  registry?.closeAllConnections();
});

function projectUsingRegistry() {
  const project = newProject();
  writeFileSync(join(project, ".npmrc"), npmrc);
  return project;
}

it.each(apps)("npx starts the newly published $name", async ({ name, manifest }) => {
  const { version } = readManifest(join(clone, "apps", name));
  expect(version).not.toBe(manifest.version);
  const npx = { command: "npx", args: ["--yes", manifest.name, "--sim"], env: { npm_config_cache: newFolder() } };
  expect(await introduce({ ...npx, cwd: projectUsingRegistry() })).toMatchObject({ name, version });
  expect(JSON.parse(readFileSync(join(clone, "apps", name, "server.json"), "utf8"))).toMatchObject({ version });
});

describe("the example in each library's README", () => {
  let shell;

  beforeAll(async () => {
    const project = projectUsingRegistry();
    shell = shellIn(project);
    await shell`npm install typescript@5.9.3 @types/node@20 ${libraries.map(({ manifest }) => manifest.name)}`;
    for (const { name, folder } of libraries) {
      const example = /^```ts\n(.*?)^```/ms.exec(readFileSync(join(folder, "README.md"), "utf8"))?.[1];
      expect(example, `${name} has an example that imports it`).toContain(`from "@cuewire/${name}`);
      writeFileSync(join(project, `${name}.ts`), example);
    }
    await shell`npx tsc --strict --module nodenext --target es2023 --types node ${libraries.map(({ name }) => `${name}.ts`)}`;
  });

  it.each(libraries)("$name compiles and runs outside the workspace", async ({ name }) => {
    expect((await shell({ timeout: 60_000 })`node ${name}.js`).stdout).not.toBe("");
  });
});
