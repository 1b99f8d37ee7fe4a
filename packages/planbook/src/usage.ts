import { type JournalRecord, succeeded } from "@cuewire/safety-core";
import type { Run } from "./plans/plans.js";

const REPEATS = 3;
const MAX_FINDINGS = 10;

export interface UsageRow {
  name: string;
  calls: number;
  /** Calls that failed. Those that policy refused or held for a person are counted as `blocked`. */
  errors: number;
  blocked: number;
  median_ms?: number | undefined;
  max_ms?: number | undefined;
}

export interface UsageReport {
  calls: number;
  by_tool: UsageRow[];
  by_effect: UsageRow[];
  repeated_failures: { tool: string; code: string; count: number; last_error?: string | undefined; repair: string }[];
  /** With `plan_id`, ready to be saved. Without, a call to make into a plan first. */
  recipe_candidates: { count: number; tools: string[]; plan_id?: string; first_commands: readonly string[] }[];
}

export interface UsageOptions {
  runs?: readonly Run[];
  /** Plans that have been saved as recipes already. */
  savedPlanIds?: readonly string[];
  /** The tool that runs plans, whose records are counted through `runs`. */
  planTool?: string;
  /** The console's own advice for a failure. */
  repair?(record: JournalRecord): string | undefined;
}

const GENERAL_REPAIRS: Readonly<Record<string, string>> = {
  unknown: "Commands went unanswered. Check the network, and look at the console before repeating any of them.",
  not_sent: "The console could not be reached in time. Run doctor.",
  rejected: "The console refuses this as written. Check that the objects exist, then look up the syntax.",
  mismatch: "It reads back otherwise. Someone or something on the console may be changing the same thing.",
  awaiting_answer: "The console keeps asking a question. Give the choice in the call, so that it need not.",
  partial: "Batches stop part way. Read the failing command's error and fix that command first.",
  refused: "This is refused each time. Read the reason; only the operator can change the mode or the venue's rules.",
};

/** Sums up journal records, which come newest first. Nothing is collected for it, and nothing leaves the machine. */
export function reportUsage(records: readonly JournalRecord[], options: UsageOptions = {}): UsageReport {
  const failures = records.filter(({ outcome }) => !succeeded(outcome) && outcome !== "needs_approval");
  const repairOf = (record: JournalRecord): string =>
    options.repair?.(record) ?? GENERAL_REPAIRS[record.outcome] ?? "Read the last error.";
  // One code can stand for every error that a console prints; their repairs tell them apart.
  const kindOf = (record: JournalRecord): string => `${record.tool} ${record.code} ${repairOf(record)}`;
  return {
    calls: records.length,
    by_tool: rows(records, (record) => record.tool),
    by_effect: rows(records, (record) => record.effect),
    repeated_failures: repeated(failures, kindOf).map(([last, count]) => ({
      tool: last.tool,
      code: last.code ?? last.outcome,
      count,
      last_error: last.error,
      repair: repairOf(last),
    })),
    recipe_candidates: candidates(records, options),
  };
}

function groups<Item>(items: readonly Item[], keyOf: (item: Item) => string): [string, Item[]][] {
  const grouped = new Map<string, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!grouped.get(key)?.push(item)) grouped.set(key, [item]);
  }
  return [...grouped].sort(([, first], [, second]) => second.length - first.length);
}

/** The first of each kind that comes often enough, with its count. */
function repeated<Item>(items: readonly Item[], keyOf: (item: Item) => string): [Item, number][] {
  return groups(items, keyOf)
    .filter(([, group]) => group.length >= REPEATS)
    .slice(0, MAX_FINDINGS)
    .map(([, group]) => [group[0] as Item, group.length]);
}

function rows(records: readonly JournalRecord[], keyOf: (record: JournalRecord) => string): UsageRow[] {
  return groups(records, keyOf).map(([name, group]) => {
    const times = group.flatMap((record) => record.duration_ms ?? []).sort((first, second) => first - second);
    const unsuccessful = group.filter((record) => !succeeded(record.outcome));
    const blocked = unsuccessful.filter(({ outcome }) => outcome === "refused" || outcome === "needs_approval").length;
    const median_ms = times[Math.floor((times.length - 1) / 2)];
    return {
      name,
      calls: group.length,
      errors: unsuccessful.length - blocked,
      blocked,
      median_ms,
      max_ms: times.at(-1),
    };
  });
}

/** The same commands, whatever their numbers and names. */
const shapeOf = (commands: readonly string[]): string => commands.join("\n").replace(/"[^"]*"|[\d.]+/g, "#");

function candidates(records: readonly JournalRecord[], options: UsageOptions): UsageReport["recipe_candidates"] {
  const { runs = [], savedPlanIds = [], planTool } = options;
  const commandsOf = ({ plan }: Run): string[] => plan.steps.flatMap((step) => step.commands);
  const saved = new Set(
    runs.filter(({ plan }) => savedPlanIds.includes(plan.id)).map((run) => shapeOf(commandsOf(run))),
  );
  const goodRuns = runs.filter(
    (run) => run.trace.status === "completed" && !run.plan.recipe && !saved.has(shapeOf(commandsOf(run))),
  );
  const goodBatches = records.filter(
    ({ outcome, commands, tool }) =>
      succeeded(outcome) && commands.length > 1 && tool !== planTool && !saved.has(shapeOf(commands)),
  );
  return [
    ...repeated(goodRuns, (run) => shapeOf(commandsOf(run))).map(([run, count]) => ({
      count,
      tools: [...new Set(run.plan.steps.map((step) => step.tool))],
      plan_id: run.plan.id,
      first_commands: commandsOf(run).slice(0, 5),
    })),
    ...repeated(goodBatches, (record) => shapeOf(record.commands)).map(([record, count]) => ({
      count,
      tools: [record.tool],
      first_commands: record.commands.slice(0, 5),
    })),
  ];
}
