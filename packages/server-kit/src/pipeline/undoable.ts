import {
  CallError,
  type Change,
  type ConsoleIdentity,
  type Journal,
  type JournalRecord,
  succeeded,
} from "@cuewire/safety-core";
import { MASK } from "../secrets.js";

type Undoable = JournalRecord & { changes: readonly Change[] };

const hasChanges = (record: JournalRecord): record is Undoable => Boolean(record.changes?.length);

const cameFrom = (record: JournalRecord, { address, show }: ConsoleIdentity): boolean =>
  record.address === address && (show === undefined || record.show === undefined || record.show === show);

export function findUndoable(journal: Journal, here: ConsoleIdentity, journalId: string | undefined): Undoable {
  const record = journalId === undefined ? newest(journal, here) : named(journal, here, journalId);
  const masked = record.changes.find(({ before }) => typeof before === "string" && before.includes(MASK));
  if (!masked) return record;
  throw new CallError(
    "nothing_to_undo",
    `The earlier text of ${masked.target} in record ${record.id} may have held the password, which is never recorded.`,
  );
}

function named(journal: Journal, here: ConsoleIdentity, id: string): Undoable {
  const [record] = journal.read({ console: here.console, id });
  if (!record) throw new CallError("journal_record_not_found", `This console's journal has no record ${id}.`);
  if (!cameFrom(record, here)) {
    const where = `${record.address}${record.show ? ` (${record.show})` : ""}`;
    throw new CallError("other_console", `Record ${id} came from ${where}, and can be undone only there.`);
  }
  if (hasChanges(record)) return record;
  throw new CallError("nothing_to_undo", `Record ${id} (${record.outcome}) holds no earlier values to restore.`);
}

function newest(journal: Journal, here: ConsoleIdentity): Undoable {
  const undone = new Set<string>();
  for (const record of journal.records()) {
    if (record.console !== here.console || !cameFrom(record, here)) continue;
    if (record.undoes === undefined) {
      if (hasChanges(record) && !undone.has(record.id)) return record;
    } else if (succeeded(record.outcome) && !undone.has(record.id)) {
      undone.add(record.undoes);
    }
  }
  throw new CallError("nothing_to_undo", "The journal holds no write on this console that is left to undo.");
}
