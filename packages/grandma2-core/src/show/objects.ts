import { CallError } from "@cuewire/safety-core";
import type { Reader } from "../connection/reader.js";
import type { Row } from "../replies/reply.js";
import { pageRange, readCues } from "./executors.js";

const PRESET_TYPE_COUNT = 10;
const CHILDREN_IN_TREE: Readonly<Record<string, string>> = { Macro: "13.1", Effect: "24.1", Layout: "38.1" };

/** The presets of one type, or of all ten. Whether a bare `List Preset` covers every type is unknown. */
export async function readPresets(reader: Reader, type?: number): Promise<Row[]> {
  const lists: Row[][] = [];
  for (const each of type === undefined ? Array(PRESET_TYPE_COUNT).keys() : [type]) {
    lists.push(await reader.list(`Preset ${each}.*`));
  }
  return lists.flat();
}

export interface ObjectRow extends Row {
  /** A cue's own row has no name, fade or command. Where the console lists its first part, these are that row's fields. */
  part?: Row["fields"] | undefined;
}

export async function readCuesWithParts(reader: Reader, sequence: number, ids?: string): Promise<ObjectRow[]> {
  const cues = await readCues(reader, sequence, ids);
  const parts = cues.length > 0 ? await orNone(reader.list(`Cue ${ids ?? "Thru"} Part 0 Sequence ${sequence}`)) : [];
  const matched = parts.length === cues.length && parts.every((part) => part.class !== cues[0]?.class);
  return matched ? cues.map((cue, position) => ({ ...cue, part: parts[position]?.fields })) : cues;
}

/** The cues of a sequence, the parts of a cue, the executors of a page, the lines of a macro or effect. */
export async function readChildren(
  reader: Reader,
  kind: string,
  row: Row,
  sequence?: number,
): Promise<Row[] | undefined> {
  if (row.children === 0) return [];
  if (kind === "Sequence") return readCuesWithParts(reader, Number(row.id));
  if (kind === "Cue") return reader.list(`Cue ${row.fields.Number ?? row.id} Part Thru Sequence ${sequence}`);
  if (kind === "Page") return reader.list(pageRange(Number(row.id)));
  const pool = CHILDREN_IN_TREE[kind];
  return pool === undefined ? undefined : reader.listAt(`${pool}.${row.id}`);
}

/** Whether the console answered, but refused a list or printed one that cannot be read. */
export const isRefusal = (error: unknown): error is CallError =>
  error instanceof CallError && ["console_error", "unreadable_reply", "no_such_place"].includes(error.code);

/** For a list that only adds detail. */
export const orNone = <Item>(list: Promise<Item[]>): Promise<Item[]> =>
  list.catch((error: unknown) => (isRefusal(error) ? [] : Promise.reject(error)));
