import { type JournalRecord, type Outcome, succeeded } from "@cuewire/safety-core";
import { classifyLine, type Ma2Command } from "../language/classify.js";
import { venueRules } from "../policy/venue.js";

/** Given journal records, newest first, finds the last one with a command that may have run and changes an object. */
export function writerOf(records: readonly JournalRecord[]): (object: string) => string | undefined {
  let writes: { id: string; command: Ma2Command }[] | undefined;
  return (object) => {
    writes ??= records.flatMap((record) => commandsRun(record).map((command) => ({ id: record.id, command })));
    // `protect` asks the same question: does this command change that object?
    return writes.find(({ command }) => venueRules.matches(object, command, "protect") === "yes")?.id;
  };
}

const mayHaveRun = (outcome: Outcome): boolean =>
  succeeded(outcome) || ["mismatch", "unknown", "awaiting_answer"].includes(outcome);

function commandsRun({ commands, outcome, steps }: JournalRecord): Ma2Command[] {
  return commands
    .filter((_, position) => mayHaveRun(steps?.[position] ?? outcome))
    .map((line) => classifyLine(line))
    .filter(({ effect }) => effect !== "read" && effect !== "live");
}
