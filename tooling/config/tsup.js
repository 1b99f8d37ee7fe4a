const shared = { format: "esm", target: "node20", clean: true, silent: true, removeNodeProtocol: false };

/** Typed ESM, with dependencies left as imports. */
export const library = (entry) => ({ ...shared, entry, dts: true });

/** A server bundled whole. Each dynamic import becomes a file that loads only on use. */
export const app = (entry) => ({
  ...shared,
  entry,
  noExternal: [/.*/],
  minify: true,
  splitting: true,
  // Bundled CommonJS dependencies call require() for Node's own modules.
  banner: { js: 'import{createRequire as __cr}from"node:module";const require=__cr(import.meta.url);' },
  esbuildOptions(options) {
    options.conditions = ["@cuewire/source", "module"];
  },
});
