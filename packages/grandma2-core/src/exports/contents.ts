import { CallError } from "@cuewire/safety-core";
import type { Reader } from "../connection/reader.js";
import { classifyLine, type Ma2Command } from "../language/classify.js";
import type { Row } from "../replies/reply.js";
import { cueState, diffCueStates, presetUses, type SourcedValue } from "./cue-analysis.js";
import type { DataFolder } from "./data-folder.js";
import type { ExportedCue, ShowExport } from "./parse-export.js";

const PRESET_TYPES = 10;
const MAX_NAMED_PRESETS = 300;

export interface ContentsRequest {
  view: "cues" | "values" | "diff" | "group" | "presets";
  sequence?: number | undefined;
  cue?: number | undefined;
  to_cue?: number | undefined;
  tracked?: boolean | undefined;
  fixture?: number | undefined;
  attribute?: string | undefined;
  group?: number | undefined;
  preset?: string | undefined;
}

export interface Contents {
  facts: Record<string, unknown>;
  items: unknown[];
}

/** An export to make: call `prepare`, send `command`, then `collect`. */
export interface ContentsReading {
  command: Ma2Command;
  prepare(): void;
  collect(signal?: AbortSignal): Promise<Contents>;
}

function missingArgument({ view, group, sequence, cue, to_cue, tracked }: ContentsRequest): string | undefined {
  if (view === "group") return group === undefined ? "group" : undefined;
  if (view !== "presets" && sequence === undefined) return "sequence";
  if ((view === "diff" || tracked) && cue === undefined) return "cue";
  return view === "diff" && to_cue === undefined ? "to_cue" : undefined;
}

/** Plans the reading of what is inside cues or a group. */
export async function readContents(
  reader: Reader,
  folder: DataFolder,
  request: ContentsRequest,
): Promise<ContentsReading> {
  const missing = missingArgument(request);
  if (missing) throw new CallError("invalid_arguments", `Give ${missing} for the ${request.view} view.`);
  const [kind, id] = request.view === "group" ? ["Group", request.group] : ["Sequence", request.sequence];
  const listing = id === undefined ? kind : `${kind} ${id}`;
  const rows = await reader.list(listing);
  if (rows.length === 0) throw new CallError("not_found", `The show has no ${listing}.`);
  const ids = rows.length === 1 ? rows[0]?.id : `${rows[0]?.id} Thru ${rows.at(-1)?.id}`;
  // The same for the same request, so that an approval covers the call when it is made again.
  const file = folder.freeName(`cuewire_${kind}_${id ?? "all"}`.toLowerCase());

  return {
    command: classifyLine(`Export ${kind} ${ids} "${file}"`),
    prepare: () => folder.remove(file),
    async collect(signal) {
      const exported = await folder.take(file, signal);
      const count = (request.view === "group" ? exported.groups : exported.sequences).length;
      if (count !== rows.length) {
        throw new CallError("export_unreadable", `The export holds ${count} of the ${rows.length} objects asked for.`);
      }
      const [group] = exported.groups;
      if (request.view === "group") return { facts: { group: id, name: group?.name }, items: group?.members ?? [] };
      return request.view === "presets" ? presetView(reader, exported, request) : cueView(exported, rows, request);
    },
  };
}

function cueView({ sequences: [sequence] }: ShowExport, [row]: readonly Row[], request: ContentsRequest): Contents {
  const { view, cue, to_cue = 0, tracked, fixture, attribute } = request;
  const cues: ExportedCue[] = sequence?.cues ?? [];
  const tracking = row?.fields.Track?.toLowerCase() !== "off";
  const facts = { sequence: request.sequence, name: sequence?.name, tracking };
  if (view === "cues") {
    return { facts, items: cues.map(({ values, ...details }) => ({ ...details, values: values.length })) };
  }

  const isWanted = (value: SourcedValue): boolean =>
    (fixture === undefined || Number.parseInt(value.fixture.split(" ")[1] ?? "", 10) === fixture) &&
    (attribute === undefined || value.attribute.toLowerCase() === attribute.toLowerCase());
  const stateAt = (number: number): SourcedValue[] => cueState(cues, number, tracking).filter(isWanted);
  if (view === "diff") {
    const [from, to] = [stateAt(cue ?? 0), stateAt(to_cue)];
    return { facts: { ...facts, values_compared: from.length + to.length }, items: diffCueStates(from, to) };
  }
  // Refuses a cue that is not there.
  const state = cue === undefined ? [] : stateAt(cue);
  if (tracked) return { facts, items: state };
  const chosen = cues.filter(({ number }) => cue === undefined || Number(number) === cue);
  const stored = chosen.flatMap(({ number, values }) => values.map((value) => ({ ...value, cue: number })));
  return { facts, items: stored.filter(isWanted) };
}

async function presetView(reader: Reader, { sequences }: ShowExport, request: ContentsRequest): Promise<Contents> {
  const uses = presetUses(sequences);
  const values = sequences.flatMap(({ cues }) => cues).reduce((sum, cue) => sum + cue.values.length, 0);
  const facts = {
    sequences_examined: sequences.length,
    values_examined: values,
    not_examined: "Effects, macros and other presets can also use a preset.",
  };
  const wanted = request.preset?.split(".").map(Number).join(".");
  if (wanted !== undefined) return { facts, items: uses.filter(({ preset }) => preset === wanted) };

  const existing = new Set<string>();
  for (let type = 0; type < PRESET_TYPES; type += 1) {
    for (const { id } of await reader.list(`Preset ${type}.*`)) existing.add(id);
  }
  const used = new Set(uses.map(({ preset }) => preset));
  const unused = [...existing].filter((id) => !used.has(id));
  const missing = [...used].filter((id) => !existing.has(id));
  const inNoCue = values > 0 && { in_no_cue: unused.slice(0, MAX_NAMED_PRESETS), in_no_cue_total: unused.length };
  return { facts: { ...facts, missing_presets: missing, ...inNoCue }, items: uses };
}
