import { type Keyword, names } from "../keywords.js";
import { namesKind, type Statement } from "../statement.js";
import { abbreviates, isKeyword } from "../tokenize.js";
import type { Finding, ScopeTier } from "./finding.js";

const SETUP_OBJECTS = names("Protocol FixtureType Profile Dmx DmxUniverse MediaServer RdmFixtureType Remote");
const COSMETIC = names("Label Appearance Lock Unlock Export");
const PATCHES = names("Assign Delete Move Copy Store Insert Cut Paste Edit Import");
const HOLDS_ONLY_DATA = names("Group Preset Effect World Filter MAtricks Form Image Gel Mask");
const OVERWRITES = names("Store StoreLook Copy Update");
const SETUP_FUNCTIONS = names(`RdmAutomatch RdmAutopatch RdmSetParameter RdmSetpatch RdmUnmatch Setup SetIP SetHostname
  SetNetworkSpeed NetworkSpeedTest AlignFaderModules IdentifyFaderModule Move3D Rotate3D Import`);
const FIXTURES = names("Fixture Channel Selection");
const ATTRIBUTES = names("Attribute Feature PresetType");
const PATCH_OPTIONS = names("patch multipatch reset fixid chaid");

/** What a function that is neither a read nor live does by itself. */
export function functionFinding({ name, effect, note }: Keyword, statement: Statement, vacant: boolean): Finding {
  const onPresets = statement.objects.length > 0 && statement.objects.every((list) => list.kind === "Preset");
  const programmingTier = onPresets && name !== "Delete" ? 2 : 3;
  const tier = SETUP_FUNCTIONS.has(name) ? 4 : effect === "critical" ? 5 : programmingTier;
  if (OVERWRITES.has(name) && !vacant) {
    return { effect: "destructive", tier, reason: `${name} may overwrite what is already stored there` };
  }
  if (name === "Empty") return { effect: "destructive", tier, reason: "It empties the executor" };
  if (name === "SaveShow" && statement.tokens.filter((token) => token.type !== "option").length > 1 && !vacant) {
    return { effect: "critical", tier: 5, reason: "SaveShow with a name may overwrite another show file" };
  }
  if (effect === "edit") return { effect, tier };
  const what =
    effect === "critical" ? "acts on the console, its files or its network" : "removes or replaces stored data";
  return { effect, tier, reason: `${name} ${what}${note && name !== "Delete" ? ` (${note})` : ""}` };
}

function changesPatch({ verb = "", tokens, objects, options }: Statement): boolean {
  const acted = objects.filter((list) => list.role !== "filter");
  const placesInLayout = verb === "Assign" && acted.at(-1)?.kind === "Layout";
  const onFixtures =
    acted.some(({ kind = "" }) => FIXTURES.has(kind)) || tokens.some((token) => isKeyword(token, "Layer"));
  if (onFixtures && PATCHES.has(verb) && !placesInLayout) return true;
  const onAttributes = acted.length > 0 && acted.every(({ kind = "" }) => ATTRIBUTES.has(kind));
  if (onAttributes && (verb === "Delete" || verb === "Assign")) return true;
  return verb === "Assign" && options.some((option) => PATCH_OPTIONS.has(option.name));
}

/** How the objects and options of an edit make it worse than its function alone. */
export function editFindings(statement: Statement): Finding[] {
  const { verb = "", objects, options } = statement;
  const kinds = objects.filter((list) => list.role !== "filter").map((list) => list.kind);
  const alters = !COSMETIC.has(verb);
  const creates = alters && verb !== "Delete";
  const critical = (applies: boolean, tier: ScopeTier, reason: string): Finding[] =>
    applies ? [{ effect: "critical", tier, reason }] : [];

  const findings = [
    ...critical(changesPatch(statement), 4, "It changes the patch"),
    ...critical(
      alters && verb !== "Clone" && namesKind(statement, SETUP_OBJECTS),
      4,
      "It changes the patch or the console's setup",
    ),
    ...critical(creates && kinds.includes("Plugin"), 5, "It changes a plugin's code or when it runs"),
    ...critical(
      creates && kinds.includes("Macro") && kinds.some((kind) => kind !== "Macro"),
      3,
      "It puts a macro, whose lines are unseen, where ordinary playback will run it",
    ),
    ...critical(
      verb === "Import" && !HOLDS_ONLY_DATA.has(kinds.at(-1) ?? ""),
      4,
      "The imported file is unseen and can hold commands",
    ),
    ...critical(
      verb === "Export" && options.some((option) => abbreviates(option, "path")),
      5,
      "It writes to a path of its own choosing on the console's disk",
    ),
  ];
  const overwrites = options.some(
    (option) => option.name === "overwrite" || (abbreviates(option, "overwrite") && option.value === undefined),
  );
  if (overwrites) findings.push({ effect: "destructive", tier: 2, reason: "/overwrite replaces what is there" });
  return findings;
}
