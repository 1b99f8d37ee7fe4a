import type { Effect } from "@cuewire/safety-core";
import { type Keyword, names } from "./keywords.js";
import type { Statement } from "./statement.js";
import { EXECUTOR_KINDS, EXECUTOR_SETS, PAGE_KINDS, PLAYBACK_FUNCTIONS } from "./targets.js";
import { abbreviates, isKeyword, isText, type Token, unquote } from "./tokenize.js";

/** 0 reads, 1 plays back, 2 uses the programmer and presets, 3 programs, 4 patches and sets up, 5 administers. */
export type ScopeTier = 0 | 1 | 2 | 3 | 4 | 5;

/** One thing that a statement does. The statement's effect is the highest of them. */
export interface Finding {
  effect: Effect;
  tier: ScopeTier;
  reason?: string;
  /** It runs stored lines or code that we cannot see. */
  opaque?: boolean;
  /** The line cannot be read, so it could be any command. */
  unreadable?: boolean;
}

export const unreadable = (reason: string): Finding => ({ effect: "critical", tier: 5, reason, unreadable: true });

const TAKES_FILTER = names(`ListVar ListUserVar ListShows ListLibrary ListEffectLibrary ListMacroLibrary
  ListPluginLibrary CmdHelp Help`);
export const SETS_VARIABLE = names("SetVar SetUserVar AddVar AddUserVar");
const JOINS_LISTS = names("Thru + - If EndIf And Or");
const VALUE_OBJECTS = names("Full Zero Normal Default");
const TIMINGS = names("Fade OutFade Delay OutDelay CmdDelay SnapPercent");
const HOLDS_COMMANDS = names("Macro Plugin Agenda Remote");
const ACCOUNTS = names("User UserProfile");
const SETUP_OBJECTS = names("Protocol FixtureType Profile Dmx DmxUniverse MediaServer RdmFixtureType Remote");
const COSMETIC = names("Label Appearance Info Lock Export List");
const PATCHES = names("Assign Delete Move Copy Store Insert Cut Paste Edit Import");
const HOLDS_ONLY_DATA = names("Group Preset Effect World Filter MAtricks Form Image Gel Mask");
const OVERWRITES = names("Store StoreLook Copy Update");
const SETUP_FUNCTIONS = names(`RdmAutomatch RdmAutopatch RdmSetParameter RdmSetpatch RdmUnmatch Setup SetIP SetHostname
  SetNetworkSpeed NetworkSpeedTest AlignFaderModules IdentifyFaderModule Move3D Rotate3D Import`);
const PLAYBACK_OBJECTS = names("Cue Part Sequence SpecialMaster Timecode Timer View ViewButton ViewPage Macro");
/** The root's children, which `ChangeDest` takes unquoted. */
const ROOT_NAMES =
  names(`showfile timeconfig settings dmx_protocols netconfig citpnetconfig trackingsystems userimagepool
  rdm_data livesetup editsetup macros flightrecordings plugins gels presets worlds filters fadepaths programmer groups forms effects
  sequences timers mastersections executorpages channelpages songs agendas timecodes remotetypes dmxsnapshotpool layouts
  userprofiles users pixelmappercontainer ndp_root`);
const EDIT_SETUP_INDEX = 11;

const namesKind = ({ objects }: Statement, kinds: ReadonlySet<string>): boolean =>
  objects.some((list) => kinds.has(list.kind ?? ""));

function isPlainRead({ tokens, verb }: Statement): boolean {
  const [first, ...rest] = tokens;
  if (first?.type !== "keyword" || first.keyword.effect !== "read") return false;
  return rest.every((token) => {
    if (token.type !== "keyword") return true;
    const { name, kind } = token.keyword;
    return kind === "object" ? !VALUE_OBJECTS.has(name) : JOINS_LISTS.has(name) || (name === "At" && verb === "Search");
  });
}

function isExpectedWord(token: Token, { tokens, verb = "" }: Statement): boolean {
  if (tokens.length !== 2 || token !== tokens[1] || !/^\w+$/.test(token.source)) return false;
  return TAKES_FILTER.has(verb) || (verb === "ChangeDest" && ROOT_NAMES.has(token.source.toLowerCase()));
}

function unreadableParts(statement: Statement): Finding[] {
  const { tokens, verb = "" } = statement;
  // What follows Login is a password, which a reason must not repeat.
  if (verb === "Login") return tokens.length > 3 ? [unreadable("More follows Login than a name and a password")] : [];
  const findings = tokens.flatMap((token, index): Finding[] => {
    if (token.type === "unknown" && !isExpectedWord(token, statement)) {
      return [unreadable(`"${token.source}" is not a known keyword (names need double quotes)`)];
    }
    const isAssigned =
      token.type === "variable" && index === 1 && SETS_VARIABLE.has(verb) && tokens[2]?.type === "equals";
    const isQuotedVariable = token.type === "value" && /^\$"\w+"$/.test(token.source);
    if (token.source.includes("$") && !isAssigned && !isQuotedVariable) {
      return [unreadable("A $variable is replaced before the line is read, so it could supply any keyword")];
    }
    if (token.type === "option" && !/^[a-z?]/.test(token.name) && verb !== "ChangeDest") {
      return [unreadable("An option has no name")];
    }
    return [];
  });
  const opening = tokens.find((token) => !isKeyword(token, "+", "-", "Thru"));
  if (opening?.type !== "keyword" || isKeyword(tokens[0], "Thru")) {
    findings.push(
      unreadable("With no keyword first, the line runs the console's default keyword, which can be Macro or Delete"),
    );
  }
  if (verb === "ListUpdate" && tokens.length > 1) findings.push(unreadable("With an operand, LU may be short for Lua"));
  return findings;
}

function mayEnterEditSetup({ tokens }: Statement): boolean {
  const [first, ...rest] = tokens.slice(isKeyword(tokens[1], "Root") ? 2 : 1);
  if (first === undefined) return false;
  if (first.type === "keyword") return first.keyword.kind !== "object" || rest.some((token) => token.type !== "value");
  if (rest.length > 0) return true;
  if (first.type === "option") return first.name !== "";
  if (first.type !== "value") return /edit/i.test(first.source);
  const name = unquote(first.parts[0] ?? "")
    .trim()
    .toLowerCase();
  return Number.parseInt(name, 10) === EDIT_SETUP_INDEX || /[*$?/]|edit/.test(name) || "editsetup".startsWith(name);
}

function readFindings(statement: Statement): Finding[] {
  const { verb, tokens, options } = statement;
  if (verb === "ChangeDest") {
    const reason = "It may enter EditSetup, which locks other users out of the patch";
    return mayEnterEditSetup(statement) ? [{ effect: "critical", tier: 4, reason }] : [];
  }
  if (verb === "Info" && tokens.some((token) => token.type === "value" && token.parts.some(isText))) {
    return [{ effect: "edit", tier: 3, reason: "Info with a text replaces the info field" }];
  }
  const writesFile = options.some((option) => !["?", "condition", "screen", "number"].includes(option.name));
  return writesFile ? [{ effect: "edit", tier: 3, reason: `With an option, ${verb} may write a file` }] : [];
}

function isPlayback(statement: Statement): boolean {
  const { verb, objects } = statement;
  const playsObjects = objects.every(
    ({ kind }) =>
      kind === undefined ||
      [PLAYBACK_OBJECTS, EXECUTOR_KINDS, EXECUTOR_SETS, PAGE_KINDS, VALUE_OBJECTS].some((kinds) => kinds.has(kind)),
  );
  if (verb === "Blackout" || PLAYBACK_FUNCTIONS.has(verb ?? "")) return playsObjects;
  const first = objects[0]?.kind ?? "";
  if (verb === "At") return objects[0]?.role === "subject" && (EXECUTOR_KINDS.has(first) || first === "SpecialMaster");
  return verb === undefined && playsObjects && (PAGE_KINDS.has(first) || /^(View|Macro)/.test(first));
}

function functionFinding({ name, effect, note }: Keyword, statement: Statement, vacant: boolean): Finding {
  if (effect === "read" || effect === "live") return { effect: "live", tier: isPlayback(statement) ? 1 : 2 };
  const onPresets = statement.objects.length > 0 && statement.objects.every((list) => list.kind === "Preset");
  const programmingTier = onPresets && name !== "Delete" ? 2 : 3;
  const tier = SETUP_FUNCTIONS.has(name) ? 4 : effect === "critical" ? 5 : programmingTier;
  if (OVERWRITES.has(name) && !vacant) {
    return { effect: "destructive", tier, reason: `${name} may overwrite what is already stored there` };
  }
  if (name === "Empty") return { effect: "destructive", tier, reason: "It empties the executor" };
  if (name === "SaveShow" && statement.tokens.some((token) => token.type === "value") && !vacant) {
    return { effect: "critical", tier: 5, reason: "SaveShow with a name may overwrite another show file" };
  }
  if (effect === "edit") return { effect, tier };
  const what =
    effect === "critical" ? "acts on the console, its files or its network" : "removes or replaces stored data";
  return { effect, tier, reason: `${name} ${what}${note && name !== "Delete" ? ` (${note})` : ""}` };
}

function editFindings(statement: Statement): Finding[] {
  const { verb = "", objects, options } = statement;
  const findings: Finding[] = [];
  const critical = (tier: ScopeTier, reason: string): number => findings.push({ effect: "critical", tier, reason });
  const acted = objects.filter((list) => list.role !== "filter");
  const placed = acted.at(-1)?.kind;

  if (!COSMETIC.has(verb)) {
    if (namesKind(statement, SETUP_OBJECTS) && verb !== "Clone")
      critical(4, "It changes the patch or the console's setup");
    const onFixtures = acted.some((list) => list.kind === "Fixture" || list.kind === "Channel");
    if (onFixtures && PATCHES.has(verb) && !(verb === "Assign" && placed === "Layout"))
      critical(4, "It changes the patch");
    if (objects.some((list) => list.kind === "Plugin") && verb !== "Delete")
      critical(5, "It changes a plugin's code or when it runs");
  }
  const placesMacro = acted.some((list) => list.kind === "Macro") && acted.some((list) => list.kind !== "Macro");
  if (placesMacro && !COSMETIC.has(verb) && verb !== "Delete") {
    critical(3, "It puts a macro, whose lines are unseen, where ordinary playback will run it");
  }
  if (verb === "Import" && !HOLDS_ONLY_DATA.has(placed ?? ""))
    critical(4, "The imported file is unseen and can hold commands");
  if (verb === "Assign" && !objects.some((list) => list.kind !== undefined)) {
    findings.push(unreadable("Assign names no kind of object"));
  }
  if (verb === "Assign" && options.some((option) => /^(patch|multipatch|reset|fixid|chaid)$/.test(option.name))) {
    critical(4, "It changes the patch");
  }
  if (verb === "Export" && options.some((option) => abbreviates(option, "path"))) {
    critical(5, "It writes to a path of its own choosing on the console's disk");
  }
  if (
    options.some(
      (option) => abbreviates(option, "overwrite") && (option.value === undefined || option.name === "overwrite"),
    )
  ) {
    findings.push({ effect: "destructive", tier: 2, reason: "/overwrite replaces what is there" });
  }
  return findings;
}

function liveFindings(statement: Statement): Finding[] {
  const { verb, functions, tokens } = statement;
  const findings: Finding[] = [{ effect: "live", tier: isPlayback(statement) ? 1 : 2 }];
  const onlyStops = functions.length === 1 && isKeyword(tokens[0], "Off");
  if (namesKind(statement, HOLDS_COMMANDS) && !onlyStops) {
    const tier = statement.objects.some((list) => list.kind === "Plugin") ? 5 : 3;
    findings.push({
      effect: "critical",
      tier,
      opaque: true,
      reason: "It runs stored commands or code that are unseen",
    });
  }
  const setsTiming = tokens.some((token) => token.type === "keyword" && TIMINGS.has(token.keyword.name));
  const onCues = statement.objects.some(
    ({ kind = "" }) => /^(Cue|Part|Sequence)$/.test(kind) || EXECUTOR_KINDS.has(kind),
  );
  if (verb === undefined && setsTiming && onCues) {
    findings.push({
      effect: "edit",
      tier: 3,
      reason: "A time after a cue, with no function, may change the stored time",
    });
  }
  return findings;
}

/** All that one statement does at the root of the tree. `vacant` says that its destination was seen to be empty. */
export function findingsOf(statement: Statement, vacant: boolean): Finding[] {
  const { functions, options } = statement;
  const findings = unreadableParts(statement);
  if (
    options.some(
      (option) => option.name === "nc" || (abbreviates(option, "noconfirm") && (option.name !== "n" || !option.value)),
    )
  ) {
    findings.push({ effect: "destructive", tier: 2, reason: "/noconfirm turns off the console's own question" });
  }
  if (isPlainRead(statement)) return [...findings, ...readFindings(statement)];

  findings.push(...functions.map((keyword) => functionFinding(keyword, statement, vacant)));
  const edits = functions.some((keyword) => keyword.effect !== "read" && keyword.effect !== "live");
  findings.push(...(edits ? editFindings(statement) : liveFindings(statement)));
  if (functions.some((keyword) => keyword.effect === "read")) {
    findings.push(unreadable("A reading keyword is mixed with other functions, or does not come first"));
  }
  if (namesKind(statement, ACCOUNTS))
    findings.push({ effect: "critical", tier: 5, reason: "It acts on the console's users" });
  if (statement.objects.some((list) => list.kind === "Root")) {
    findings.push(unreadable("A Root path can reach any object or setting"));
  }
  return findings;
}
