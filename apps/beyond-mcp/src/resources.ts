import type { Resource } from "@cuewire/server-kit";
import type { BeyondTypes } from "./types.js";

type Reference = typeof import("./reference/generated.js") & typeof import("./reference/language.js");

const JSON_TYPE = "application/json";

function resource(
  path: string,
  description: string,
  pick: (reference: Reference) => string,
  mimeType = "text/markdown",
): Resource<BeyondTypes> {
  return {
    uri: `pangoscript://${path}`,
    name: path.replace("/", "-"),
    description,
    mimeType,
    read: async () =>
      pick({ ...(await import("./reference/generated.js")), ...(await import("./reference/language.js")) }),
  };
}

export const resources = [
  resource(
    "catalog/commands",
    "Every command, keyword and function. Large: prefer searchCommands.",
    (all) => all.commandsJson(),
    JSON_TYPE,
  ),
  resource(
    "schemas/objects",
    "Every property, by root. Large: prefer searchObjectProperties.",
    (all) => all.objectsJson(),
    JSON_TYPE,
  ),
  resource("diagnostics/codes", "Every lint code, explained.", (all) => all.diagnosticCodes()),
  resource("reference/operators", "Operators, their ranks and their traps.", (all) => all.OPERATORS),
  resource("reference/syntax", "How PangoScript is written.", (all) => all.SYNTAX),
  resource("reference/command-reference", "The commands by category.", (all) => all.commandReference()),
  resource("reference/master-object-tree", "The properties of Master.", (all) => all.masterObjectTree()),
  resource("reference/object-model", "How paths, roots and indices work.", (all) => all.OBJECT_MODEL),
];
