import { getHeapSpaceStatistics } from "node:v8";

// Loaded into a server ahead of its own code, so that the server needs no means of being measured.
process.on("SIGUSR2", () => {
  globalThis.gc();
  globalThis.gc();
  const { heapUsed, external } = process.memoryUsage();
  const code = getHeapSpaceStatistics()
    .filter(({ space_name }) => space_name.startsWith("code"))
    .reduce((sum, { space_used_size }) => sum + space_used_size, 0);
  process.stderr.write(`\nmemory ${heapUsed + external - code} ${process.getActiveResourcesInfo().length}\n`);
});
