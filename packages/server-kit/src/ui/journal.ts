import type { JournalFilter, JournalSummary } from "@cuewire/dashboard/protocol";
import { EFFECTS, type Journal, type JournalRecord } from "@cuewire/safety-core";
import { printable } from "../approval-text.js";

const HOUR_MS = 60 * 60 * 1000;
const SHOWN = 200;
const SCANNED = 5000;

const inPeriod = (journal: Journal, { hours }: JournalFilter, limit: number): JournalRecord[] =>
  journal.read({ since: hours === undefined ? undefined : new Date(Date.now() - hours * HOUR_MS), limit });

function matcher(filter: JournalFilter): (record: JournalRecord) => boolean {
  const text = filter.text?.trim().toLowerCase();
  return (record) =>
    (["console", "effect", "outcome"] as const).every((field) => !filter[field] || filter[field] === record[field]) &&
    (!text || [record.id, record.tool, record.error, ...record.commands].join("\n").toLowerCase().includes(text));
}

/** Every record that matches, newest first. */
export const matchingRecords = (journal: Journal, filter: JournalFilter): JournalRecord[] =>
  inPeriod(journal, filter, Number.POSITIVE_INFINITY).filter(matcher(filter));

function tally<Key>(keys: readonly Key[]): [Key, number][] {
  const counts = new Map<Key, number>();
  for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
  return [...counts];
}

export function summariseJournal(journal: Journal, filter: JournalFilter): JournalSummary {
  const found = inPeriod(journal, filter, SCANNED + 1);
  const matching = found.slice(0, SCANNED).filter(matcher(filter));
  return {
    records: matching.slice(0, SHOWN).map(({ changes: _changes, ...record }) => ({
      ...record,
      commands: record.commands.map(printable),
    })),
    matching: matching.length,
    cutAt: found.length > SCANNED ? SCANNED : undefined,
    consoles: [...new Set(found.map(({ console }) => console))].sort(),
    effects: tally(matching.map(({ effect }) => effect)).sort(([a], [b]) => EFFECTS.indexOf(a) - EFFECTS.indexOf(b)),
    outcomes: tally(matching.map(({ outcome }) => outcome)).sort(([, a], [, b]) => b - a),
  };
}
