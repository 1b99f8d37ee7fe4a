// Writes every committed file that follows from the code. With --check it writes nothing, and fails if one is stale.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { repoRoot } from "@cuewire/test-kit/client";
import { apiReport } from "./api-report.js";
import { describeServer } from "./describe-server.js";
import { serverJson, venueJsonSchema } from "./manifests.js";
import { dotenvTemplate, serverReference, sharedReference } from "./reference.js";
import { apps, libraries } from "./workspace.js";

const json = (value: object): string => `${JSON.stringify(value, null, 2)}\n`;

const servers = await Promise.all(apps.map(describeServer));
const files = new Map([
  ["docs/reference/shared-settings.md", sharedReference()],
  ["docs/venue.schema.json", json(venueJsonSchema(servers))],
]);
for (const server of servers) {
  files.set(`docs/reference/${server.name}.md`, serverReference(server));
  files.set(`apps/${server.name}/.env.example`, dotenvTemplate(server));
  files.set(`apps/${server.name}/server.json`, json(serverJson(server)));
}
for (const library of libraries) files.set(`packages/${library.name}/api-report.txt`, apiReport(library));

const checking = process.argv.includes("--check");
for (const [file, content] of files) {
  const path = join(repoRoot, file);
  if (existsSync(path) && readFileSync(path, "utf8") === content) continue;
  if (checking) {
    console.error(`${file} is stale. Run \`npm run generate\`, and check that the change breaks no promise.`);
    process.exitCode = 1;
  } else {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
    console.log(`Wrote ${file}`);
  }
}
