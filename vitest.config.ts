import { join } from "node:path";
import { defineConfig } from "vitest/config";

// Workspace packages resolve to their source, so a library's tests need no build.
const conditions = ["@cuewire/source", "node"];

export default defineConfig({
  resolve: { conditions },
  ssr: { resolve: { conditions } },
  test: {
    include: ["{apps,packages,tooling}/*/test/**/*.test.ts"],
    // Generous, because they only catch a hang: speed belongs to the benchmark.
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 15_000, interval: 20 } },
    maxWorkers: 2,
    globalSetup: join(import.meta.dirname, "tooling/config/test-folder.js"),
  },
});
