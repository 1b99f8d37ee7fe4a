// Two build steps that keep work off the road to a server's first reply. Neither changes what the code does.
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import ts from "typescript";

/** Replaces each top-level statement for which `rewrite` gives a text. */
function rewriteStatements(path, rewrite) {
  const source = ts.createSourceFile(path, readFileSync(path, "utf8"), ts.ScriptTarget.Latest, true);
  return source.statements.map((statement) => rewrite(statement) ?? statement.getFullText()).join("\n");
}

function onFirstUse(build) {
  let built;
  const schema = () => (built ??= build());
  return new Proxy({}, { get: (_, key) => schema()[key], has: (_, key) => key in schema() });
}

/** The MCP SDK builds some 150 zod schemas as it loads, and `initialize` needs few of them. */
export const lazySchemas = {
  name: "lazy-schemas",
  setup: (build) =>
    build.onLoad({ filter: /@modelcontextprotocol[\\/]sdk[\\/]dist[\\/]esm[\\/]types\.js$/ }, ({ path }) => {
      const code = rewriteStatements(path, (statement) => {
        const [declaration] = ts.isVariableStatement(statement) ? statement.declarationList.declarations : [];
        if (!declaration?.name.getText().endsWith("Schema")) return undefined;
        const head = statement.getText().slice(0, declaration.initializer.getStart() - statement.getStart());
        return `${head}/* @__PURE__ */ onFirstUse(() => (${declaration.initializer.getText()}));`;
      });
      return { contents: `${code}\n${onFirstUse}` };
    }),
};

const SAFETY_CORE = "@cuewire/safety-core";
const safetyIndex = fileURLToPath(new URL("../../packages/safety-core/src/index.ts", import.meta.url));

/** esbuild loads all that an index file names together, so one error class would bring the whole safety core. */
export const directImports = {
  name: "direct-imports",
  setup(build) {
    const fileOf = new Map();
    rewriteStatements(safetyIndex, ({ exportClause, moduleSpecifier }) => {
      const file = join(dirname(safetyIndex), moduleSpecifier.text);
      for (const { name } of exportClause.elements) fileOf.set(name.text, file);
    });
    build.onLoad({ filter: /[\\/](server-kit|[\w-]+-mcp)[\\/]src[\\/].*\.ts$/ }, ({ path }) => ({
      loader: "ts",
      contents: rewriteStatements(path, (statement) => {
        if (!ts.isImportDeclaration(statement) || statement.moduleSpecifier.text !== SAFETY_CORE) return undefined;
        if (statement.importClause.isTypeOnly) return undefined;
        return statement.importClause.namedBindings.elements
          .filter((element) => !element.isTypeOnly)
          .map((element) => {
            const file = fileOf.get((element.propertyName ?? element.name).text);
            return `import { ${element.getText()} } from ${JSON.stringify(file)};`;
          })
          .join("\n");
      }),
    }));
  },
};
