// Builds the servers when npm installs this repository from git. It must run with nothing installed.
import { execSync } from "node:child_process";
import { existsSync, readFileSync, rmSync } from "node:fs";

const { bin, packageManager } = JSON.parse(readFileSync("package.json", "utf8"));
const underPnpm = process.env.npm_config_user_agent?.startsWith("pnpm/");

if (!underPnpm && !process.env.CUEWIRE_PREPARING && !Object.values(bin).every((file) => existsSync(file))) {
  // The outer install's settings would send the inner one to the wrong place.
  const inherited = /^npm_config_(global|prefix|package|omit|call)$/i;
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !inherited.test(name)));
  // Stdout may be an MCP client's pipe.
  const options = { env: { ...env, CUEWIRE_PREPARING: "1", TURBO_TELEMETRY_DISABLED: "1" }, stdio: ["ignore", 2, 2] };
  const pnpm = `npx --yes ${packageManager}`;
  rmSync("node_modules", { recursive: true, force: true });
  execSync(`${pnpm} install --frozen-lockfile --prod=false --filter "!@cuewire/release"`, options);
  execSync(`${pnpm} exec turbo run build --filter "./apps/*" --filter @cuewire/pangolint-core`, options);
}
