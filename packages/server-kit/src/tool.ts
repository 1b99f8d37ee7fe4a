import type {
  Change,
  Effect,
  JournalQuery,
  JournalRecord,
  Mode,
  PlannedCommand,
  StepResult,
  VenueSection,
} from "@cuewire/safety-core";
import type * as z from "zod";
import type { Page } from "./paging.js";

/** The types that one server's tools share. */
export interface ConsoleTypes {
  /** All that a tool may do to the console by itself: reads and housekeeping. */
  reader: unknown;
  command: PlannedCommand;
  /** The console's own keys in the venue file. */
  venue: z.ZodRawShape;
}

export interface ToolContext<Types extends ConsoleTypes> {
  reader: Types["reader"];
  /** The venue's rules as they stand for this call. Empty when the file has a mistake, which refuses writes. */
  readonly venue: VenueSection<Types["venue"]>;
  mode: Mode;
  signal: AbortSignal;
  progress(done: number, total?: number, message?: string): void;
  /** Adds a sentence to the result's `warnings`. */
  warn(warning: string): void;
  /** This console's journal records, newest first. */
  journal(query?: Omit<JournalQuery, "console">): JournalRecord[];
  /**
   * The record to undo: the one named, else the newest with changes that is not an undo and has not been undone.
   * Throws unless it came from this address and, when one is given, this show.
   */
  undoable(journalId: string | undefined, show?: string): JournalRecord & { changes: readonly Change[] };
  /** Validates and plans another write tool's call, sending nothing. `reader` stands in for the console's own. */
  planTool(name: string, args: unknown, reader?: Types["reader"]): Promise<Plan<Types>>;
  /** Validates and runs a read tool's call, and gives its data with every item of a page. */
  readTool(name: string, args: unknown): Promise<unknown>;
}

/** The last word on a write. Only `data`, `warnings` and `changes` count unless every command succeeded. */
export type Conclusion = Partial<StepResult>;

export interface Plan<Types extends ConsoleTypes> {
  commands: readonly Types["command"][];
  /** The result's `data` when nothing is sent: a dry run, a refusal, a request for approval. */
  preview?: unknown;
  /** The journal record that this plan reverses. */
  undoes?: string;
  /** On a `stop`: every write that is queued, running or awaiting a person is cancelled first. */
  cancelsWrites?: boolean;
  /** Nothing is sent unless the journal has recorded the intent. */
  needsJournal?: boolean;
  /** Runs before each command; throwing stops the batch with that command `not_sent`. */
  beforeCommand?(index: number): Promise<void> | void;
  /** Runs after each command that was tried, also one that `beforeCommand` let through and the lock then stopped. */
  afterCommand?(index: number, step: StepResult): Promise<void> | void;
  /**
   * Reads back and shapes the result, still holding the queue. `steps` ends at the first failure. Without it, `data` is
   * the one step's data, or a list of each step's. `data` may be a page when every command is a read. A plan with no
   * commands is `not_sent` unless this gives it an outcome.
   */
  conclude?(steps: readonly StepResult[]): Promise<Conclusion> | Conclusion;
  /** Like `conclude`, for a long wait such as following a page to its end: it runs after a success, off the queue. */
  follow?(steps: readonly StepResult[]): Promise<Conclusion>;
}

type Arguments<Shape extends z.ZodRawShape> = z.output<z.ZodObject<Shape>>;

interface ToolBase<Shape extends z.ZodRawShape> {
  name: string;
  /** At most 1,024 characters. */
  description: string;
  /** Flat and described. Nested objects are `z.strictObject`, so that a misspelt key is refused. */
  input: Shape;
}

export interface ReadTool<Types extends ConsoleTypes, Shape extends z.ZodRawShape = z.ZodRawShape>
  extends ToolBase<Shape> {
  effect: "read";
  /** It saves something in the home folder, so clients are not told that it is read-only. */
  stores?: boolean;
  /** Returns the result's `data`, or a `Page` of it. Throws a `CallError` to fail. */
  run(args: Arguments<Shape>, context: ToolContext<Types>): Promise<Page | unknown> | Page | unknown;
}

export interface WriteTool<Types extends ConsoleTypes, Shape extends z.ZodRawShape = z.ZodRawShape>
  extends ToolBase<Shape> {
  /** The highest effect that any of its commands can have. The tool gains a `dry_run` argument. */
  effect: Exclude<Effect, "read">;
  /** Whether these arguments plan only a `stop`, which skips the queue. Implied when `effect` is `stop`. */
  isStop?(args: Arguments<Shape>): boolean;
  /** Whether these arguments plan only reads, which skip the queue and leave no journal record. */
  isRead?(args: Arguments<Shape>): boolean;
  /** May run twice for one call (again after an approval), so it changes nothing. Throws a `CallError` to refuse. */
  plan(args: Arguments<Shape>, context: ToolContext<Types>): Promise<Plan<Types>> | Plan<Types>;
}

export type Tool<Types extends ConsoleTypes> = ReadTool<Types> | WriteTool<Types>;

export interface ToolMakers<Types extends ConsoleTypes> {
  readTool<Shape extends z.ZodRawShape>(tool: Omit<ReadTool<Types, Shape>, "effect">): Tool<Types>;
  writeTool<Shape extends z.ZodRawShape>(tool: WriteTool<Types, Shape>): Tool<Types>;
}

/** Gives `readTool` and `writeTool` for one console, so that each definition's arguments and context are inferred. */
export function toolMakers<Types extends ConsoleTypes>(): ToolMakers<Types> {
  return {
    readTool: (tool) => ({ ...tool, effect: "read" }) as ReadTool<Types>,
    writeTool: (tool) => tool as unknown as WriteTool<Types>,
  };
}
