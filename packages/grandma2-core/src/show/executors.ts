import type { Reader } from "../connection/reader.js";
import type { Row } from "../replies/reply.js";

/** What is assigned to an executor. Its level and whether it runs cannot be read. */
export interface Executor {
  /** As `page.executor`. */
  id: string;
  name: string;
  /** `other` is a macro, an effect or a special master, for which the console lists only a name. */
  kind: "sequence" | "group" | "other";
  sequence?: number;
  /** How many cues the sequence has, or null when there is no such sequence. */
  cues?: number | null;
  group?: number;
  options: Record<string, string>;
}

export const pageRange = (page: number): string => `Executor ${page}.1 Thru ${page}.199`;

/** The assigned executors of one page. */
export async function readExecutors(reader: Reader, page: number): Promise<Executor[]> {
  const rows = await reader.list(pageRange(page));
  const sequences = rows.some((row) => row.fields.Sequence !== undefined) ? await reader.list("Sequence") : [];
  const cueCounts = countCues(sequences);
  return rows.map((row) => executorOf(row, cueCounts));
}

// The "(2)" in "Sequence=Seq 278(2)" is the same in every capture, so it is not taken for a count of cues.
export const countCues = (sequences: readonly Row[]): Map<number, number> =>
  new Map(sequences.map((row) => [Number(row.id), row.children]));

export function executorOf({ id, fields }: Row, cueCounts: ReadonlyMap<number, number>): Executor {
  const { "No.": _, Name: name = "", Sequence, GroupMaster, ...options } = fields;
  if (Sequence !== undefined) {
    const sequence = numberIn(Sequence);
    const cues = sequence === undefined ? null : (cueCounts.get(sequence) ?? null);
    return { id, name, kind: "sequence", sequence, cues, options };
  }
  if (GroupMaster !== undefined) return { id, name, kind: "group", group: numberIn(GroupMaster), options };
  return { id, name, kind: "other", options };
}

function numberIn(reference: string): number | undefined {
  const digits = /^\w+ (\d+)/.exec(reference)?.[1];
  return digits === undefined ? undefined : Number(digits);
}

/** The cues of a sequence, each with its cue number as `id`. */
export async function readCues(reader: Reader, sequence: number | string, ids?: string): Promise<Row[]> {
  const rows = await reader.list(`${ids === undefined ? "Cue" : `Cue ${ids}`} Sequence ${sequence}`);
  return rows.map((row) => ({ ...row, id: row.fields.Number || row.id }));
}
