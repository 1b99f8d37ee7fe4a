import { CallError, matchesGlob } from "@cuewire/safety-core";
import { EXAMPLE_IDS, invalid } from "../builders/syntax.js";
import type { Reader } from "../connection/reader.js";
import type { Row } from "../replies/reply.js";
import { type ObjectRow, readChildren, readCuesWithParts, readPresets } from "./objects.js";

export interface ObjectQuery {
  /** An object keyword, such as `Group`. */
  kind: string;
  /** Such as `1 Thru 9 - 4`. Default: all. */
  ids?: string | undefined;
  /** Only these names; `*` is any text. */
  name?: string | undefined;
  /** The sequence that a `Cue` is in. */
  sequence?: number | undefined;
  /** Only presets of this type, when there are no ids. */
  preset_type?: number | undefined;
}

function checkQuery({ kind, ids, sequence, preset_type }: ObjectQuery): void {
  if (kind === "Cue" && sequence === undefined) throw invalid("Give the sequence that the cues are in.");
  if (kind !== "Cue" && sequence !== undefined) throw invalid("sequence applies to the kind Cue only.");
  if (preset_type !== undefined && (kind !== "Preset" || ids !== undefined)) {
    throw invalid("preset_type applies to the kind Preset only, and not with ids.");
  }
  if (ids === undefined) return;
  if (!/^[\d.*+\- ]+$/.test(ids.replace(/thru/gi, " ")) || /\d-\d/.test(ids)) {
    throw invalid("Give ids as numbers with Thru, + and - (which leaves one out), such as 1 Thru 9 - 4.");
  }
  // Without its preset type or page, an id would list nothing, or whichever page happens to be up.
  const example = EXAMPLE_IDS[kind];
  if (example && !/^ *\d+\./.test(ids)) throw invalid(`${kind} ids have two parts, such as ${example}.`);
}

function rowsOf(reader: Reader, { kind, ids, sequence, preset_type }: ObjectQuery): Promise<ObjectRow[]> {
  if (sequence !== undefined) return readCuesWithParts(reader, sequence, ids);
  if (ids !== undefined) return reader.list(`${kind} ${ids}`);
  if (kind === "Executor") throw invalid("Give the ids of executors, such as 1.1 Thru 1.15, or list a whole page.");
  return kind === "Preset" ? readPresets(reader, preset_type) : reader.list(kind);
}

/** The rows of a pool, or of part of one. */
export async function readObjects(reader: Reader, query: ObjectQuery): Promise<ObjectRow[]> {
  checkQuery(query);
  const { name } = query;
  const rows = await rowsOf(reader, query);
  return name === undefined ? rows : rows.filter((row) => matchesGlob(name, row.fields.Name ?? row.part?.Name ?? ""));
}

/** One object. `children` is undefined for a kind whose children only the tree shows. */
export async function readObject(
  reader: Reader,
  { kind, id, sequence }: { kind: string; id: string; sequence?: number | undefined },
): Promise<{ object: Row; children: Row[] | undefined }> {
  const [object] = await readObjects(reader, { kind, ids: id, sequence });
  if (object) return { object, children: await readChildren(reader, kind, object, sequence) };
  const owner = sequence === undefined ? "" : ` in Sequence ${sequence}`;
  throw new CallError("not_found", `The console has no ${kind} ${id}${owner}.`);
}
