import { cueSources, executorsPlaying, type Filled, filled, resolve, selectedExecutor, slotsIn } from "../address.js";
import { type Context, type Playback, playbackOf } from "../desk.js";
import { fail } from "../errors.js";
import { assignedTo } from "../listing.js";
import { child, executors, type ShowObject } from "../show.js";
import { type Clause, clauseOf, type Statement } from "../syntax.js";
import { knockOut, levelOf } from "./programmer.js";
import { anyone, each, type Verbs } from "./verb.js";

const STARTS = ["On", "Flash", "FlashOn", "Swop", "SwopOn", "Temp", "Kill", "ToFull"];
const STEPS: Readonly<Record<string, number>> = {
  ...{ Go: 1, ">>>": 1, DefGoForward: 1, FlashGo: 1, SwopGo: 1 },
  ...{ GoBack: -1, "<<<": -1, DefGoBack: -1 },
};
const PLAYABLE = [
  "Executor",
  "Fader",
  "Sequence",
  "Effect",
  "Macro",
  "Timecode",
  "Timer",
  "Page",
  "SpecialMaster",
  "Plugin",
];
/** As captured, these take a missing object without complaint. */
const LENIENT_OBJECTS = ["Sequence", "Effect", "Page"];

export function runMacro(context: Context, macro: ShowObject): void {
  for (const { index, properties } of macro.children) {
    if (properties.CMD && properties.Disabled?.toLowerCase() !== "yes") {
      context.runStored(`Macro ${macro.index} Line ${index}`, properties.CMD);
    }
  }
}

function enterCue(context: Context, playback: Playback, sequence: ShowObject, cue: ShowObject | undefined): void {
  Object.assign(playback, { running: true, cue: cue?.index, loaded: undefined, presses: playback.presses + 1 });
  for (const { index, properties } of cue?.children ?? []) {
    if (properties.CMD) context.runStored(`Seq ${sequence.index} Cue ${cue?.index} Part ${index}`, properties.CMD);
  }
}

function playSequence(
  context: Context,
  playback: Playback,
  sequence: ShowObject,
  verb: string,
  cueNumber?: number,
): void {
  const cues = sequence.children;
  const position = playback.running ? cues.findIndex(({ index }) => index === playback.cue) : -1;
  const stepped = (by: number): ShowObject | undefined =>
    cues.at((Math.max(position, by < 0 ? 0 : -1) + by) % cues.length);
  const named = cueNumber === undefined ? undefined : (child(sequence, cueNumber) ?? fail(72));
  const step = STEPS[verb];
  if (verb === "Load") playback.loaded = named?.index ?? fail(72);
  else if (verb === "LoadNext" || verb === "LoadPrev") playback.loaded = stepped(verb === "LoadNext" ? 1 : -1)?.index;
  else if (verb === "Goto" && named) enterCue(context, playback, sequence, named);
  else if (verb === "Top") enterCue(context, playback, sequence, cues[0]);
  else if (step)
    enterCue(context, playback, sequence, named ?? child(sequence, playback.loaded ?? -1) ?? stepped(step));
  else if (STARTS.includes(verb) && !playback.running) enterCue(context, playback, sequence, named ?? cues[0]);
}

function play(context: Context, slot: Filled, { verb: pressed, modifier }: Statement, cueNumber?: number): void {
  const { desk } = context;
  const [playing] = executorsPlaying(desk.show, slot);
  const name = slot.kind === "Sequence" && playing ? `Executor ${playing.id}` : `${slot.kind} ${slot.id}`;
  const playback = playbackOf(desk, name);
  const target = slot.kind === "Executor" ? assignedTo(desk.show, slot.object) : slot.object;
  const toggled = playback.running ? "Off" : "On";
  const verb = pressed === "Toggle" ? toggled : modifier === "Off" && STARTS.includes(pressed) ? "Off" : pressed;

  if (verb === "Kill") for (const { id } of executors(desk.show)) playbackOf(desk, `Executor ${id}`).running = false;
  if (verb === "ToFull" || verb === "ToZero") setLevel(context, slot, verb === "ToFull" ? 100 : 0);
  if (verb === "Off" || verb === "Release") playback.running = false;
  else if (target?.kind === "Sequence") playSequence(context, playback, target, verb, cueNumber);
  else if (STEPS[verb] || STARTS.includes(verb) || verb === "Top") {
    Object.assign(playback, { running: target?.kind !== "Macro", presses: playback.presses + 1 });
    if (target?.kind === "Macro") runMacro(context, target);
  }
}

function playbackVerb(context: Context, statement: Statement): void {
  const { verb, subject } = statement;
  const named = subject.filter(({ keyword }) => PLAYABLE.includes(keyword));
  const cue = clauseOf(subject, "Cue") ?? (verb === "Goto" || verb === "Load" ? clauseOf(subject, "") : undefined);
  const others = subject.filter(
    (clause) => clause !== cue && !["", "Fade", "Delay", ...PLAYABLE].includes(clause.keyword),
  );
  const lenient = verb === "Go" || verb === "Release";
  if (others.length > 0 && named.length === 0) {
    if (verb === "Off") knockOut(context, subject);
    else if (!lenient) fail(72);
    return;
  }
  const wholePage = verb === "Off" && named.length === 0 && clauseOf(subject, "")?.operands[0]?.text === "Thru";
  const sources = wholePage ? [{ keyword: "Executor", operands: [] }] : named;
  const slots =
    sources.length > 0
      ? resolve(context, sources)
      : cue
        ? cueSources(context, [])
        : [selectedExecutor(context) ?? fail(72)];
  const found = filled(slots).flatMap((slot) =>
    slot.kind === "Page" ? slotsIn({ kind: "Executor", parent: slot.object, prefix: `${slot.id}.` }) : [slot],
  );
  const keyword = sources[0]?.keyword ?? "Executor";
  const excused = verb === "Release" || LENIENT_OBJECTS.includes(keyword) || (lenient && keyword !== "Executor");
  if (found.length === 0 && !excused) fail(72);
  for (const slot of found) play(context, slot, statement, cue && Number(cue.operands[0]?.text));
}

function setLevel({ desk }: Context, { kind, id, object }: Filled, level: number): void {
  const isSpeed = kind === "SpecialMaster" && !object.properties.Value?.endsWith("%");
  const bounded = Math.max(0, isSpeed ? level : Math.min(100, level));
  playbackOf(desk, `${kind} ${id}`).level = bounded;
  if (kind === "SpecialMaster") object.properties.Value = `${bounded.toFixed(2)}${isSpeed ? "" : "%"}`;
}

export function moveFaders(context: Context, subject: readonly Clause[], at: readonly Clause[]): void {
  const slots = filled(resolve(context, subject));
  if (slots.length === 0) fail(72);
  for (const slot of slots) {
    const { level } = playbackOf(context.desk, `${slot.kind} ${slot.id}`);
    setLevel(context, slot, levelOf(clauseOf(at, "")?.operands ?? [], level));
  }
}

function select(context: Context, { subject }: Statement): void {
  if (subject.length === 0 || subject.some(({ keyword }) => keyword === "Fixture" || keyword === "Channel")) fail(72);
  const [slot] = resolve(context, subject);
  if (slot?.kind === "Executor") context.programmer.selectedExecutor = slot.id;
}

/** Changes a speed or a fade that cannot be read back, so only its target is checked. */
function adjust(context: Context, { subject }: Statement): void {
  const named = subject.filter(({ keyword }) => PLAYABLE.includes(keyword));
  const slots = named.length > 0 ? resolve(context, named) : [selectedExecutor(context) ?? fail(72)];
  if (filled(slots).length === 0) fail(72);
}

export const playbackVerbs: Verbs = {
  ...each(
    `${[...STARTS, ...Object.keys(STEPS)].join(" ")} Off Release Toggle Top Goto Load LoadNext LoadPrev ToZero Pause
     DefGoPause Black`,
    anyone(playbackVerb),
  ),
  Select: anyone(select),
  ...each(
    `Rate Rate1 Speed Learn HalfRate HalfSpeed DoubleRate DoubleSpeed Crossfade CrossfadeA CrossfadeB TempFader MasterFade
     ManualXFade StepFade StepInFade StepOutFade Fix Locate`,
    anyone(adjust),
  ),
};
