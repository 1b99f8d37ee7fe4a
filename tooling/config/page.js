import { join } from "node:path";
import { build } from "esbuild";
import { bundledLicences } from "./licences.js";

/** An esbuild plugin. Bundles a console's view for the browser, into `ui/` beside the server that serves it. */
export const bundledPage = (view) => ({
  name: "bundled-page",
  setup(server) {
    server.onEnd(async () => {
      await build({
        entryPoints: { page: view },
        outdir: join(server.initialOptions.outdir, "ui"),
        bundle: true,
        minify: true,
        format: "esm",
        target: "es2022",
        jsx: "automatic",
        jsxImportSource: "preact",
        conditions: ["@cuewire/source"],
        plugins: [bundledLicences],
      });
    });
  },
});
