import type { Mode, StepResult, VenueRules } from "@cuewire/safety-core";
import type * as z from "zod";
import type { ToolResult } from "./result.js";
import type { ConsoleTypes, Tool, ToolContext } from "./tool.js";

export type Settings<Shape extends z.ZodRawShape> = z.output<z.ZodObject<Shape>>;

export type LogLevel = "debug" | "info" | "warn" | "error" | "silent";
export type Logger = Record<Exclude<LogLevel, "silent">, (message: string, fields?: object) => void>;

/** What the kit gives a console when it opens it. */
export interface Runtime {
  /** The home folder. Keep a console's stored things in a subfolder, through safety-core's `Store`. */
  home: string;
  mode: Mode;
  simulated: boolean;
  log: Logger;
  /** Whether the operator set this variable, as opposed to its default applying. */
  isSet(variable: string): boolean;
  /** Tells subscribed clients that a resource changed. */
  resourceUpdated(uri: string): void;
}

export interface LinkReport {
  /** `unknown` is for a transport that cannot tell, such as UDP. */
  status: "idle" | "connecting" | "connected" | "disconnected" | "closed" | "unknown";
  lastHeardAt?: number | undefined;
}

/** The pipeline's hold on a console. Tools see only `reader`. */
export interface Driver<Types extends ConsoleTypes> {
  reader: Types["reader"];
  /** Where commands go now, as `host:port`. Approvals, arming and undo are tied to it. */
  address(): string;
  link(): LinkReport;
  /**
   * Opens the link for a write that policy has not refused, and names the loaded show or design where the protocol
   * can. An approval covers only that show. Not called for a dry run or a `stop`.
   */
  prepare(): Promise<{ show?: string | undefined }>;
  /**
   * Sends one command, once, and reads it back. A thrown error makes the outcome `unknown`, unless it is a `CallError`
   * or has `fate: "not_sent"`. So never let a failed read-back escape: the write has gone out.
   */
  send(command: Types["command"], signal: AbortSignal): Promise<StepResult>;
  /** Wraps the sending of one call's commands, to keep reads out of a batch or tidy up after it. Not for a `stop`. */
  batch?<Result>(sendAll: () => Promise<Result>): Promise<Result>;
  close(): Promise<void> | void;
}

export interface Prompt {
  name: string;
  description: string;
  arguments?: readonly { name: string; description: string; required?: boolean }[];
  text(args: Readonly<Record<string, string | undefined>>): Promise<string> | string;
}

export interface Resource<Types extends ConsoleTypes> {
  /** A URI, or a template such as `ma2://skills/{skill_id}`. */
  uri: string;
  name: string;
  description: string;
  mimeType: string;
  /** The URIs that a template has now. */
  list?(context: ToolContext<Types>): Promise<readonly { uri: string; name: string }[]>;
  read(variables: Readonly<Record<string, string>>, context: ToolContext<Types>): Promise<string> | string;
  /** Called on a subscription. Call `changed` on each change, until the returned function is called. */
  watch?(variables: Readonly<Record<string, string>>, changed: () => void, context: ToolContext<Types>): () => void;
}

/** All that is particular to one console, loaded on first use. */
export interface OpenConsole<Types extends ConsoleTypes> {
  driver: Driver<Types>;
  tools: readonly Tool<Types>[];
  venue: VenueRules<Types["command"], Types["venue"]>;
  prompts?: readonly Prompt[];
  resources?: readonly Resource<Types>[];
  /** Says why one of the operator's other settings forbids a command. Judged with the mode, so a dry run shows it. */
  forbids?(command: Types["command"]): string | undefined;
  /** Added to the top level of every result. */
  resultFields?: Readonly<Record<string, unknown>>;
  /** Lowers the limit of 20,000 characters a result. */
  maxResultChars?: number;
}

export type CliOptions = Readonly<Record<string, string | boolean | undefined>>;

/** Flags in commander's notation, such as `--design <file>`, each with its help text. */
export type CliFlags = Readonly<Record<string, string>>;

export interface CliContext<Types extends ConsoleTypes, Shape extends z.ZodRawShape> {
  settings: Settings<Shape>;
  runtime: Runtime;
  /** The command's own flags, by their camelCase names. */
  options: CliOptions;
  operands: readonly string[];
  /** For reads. */
  tool: ToolContext<Types>;
  /** Runs a listed tool, or one made for this command, through the pipeline. On a terminal, approval is asked there. */
  call(tool: string | Tool<Types>, args?: object): Promise<ToolResult>;
  print(line: string): void;
  /** Reads one line from the person at the terminal; throws when there is no terminal. */
  prompt(question: string): Promise<string>;
  /** Draws a progress bar on stderr when that is a terminal. */
  progressBar(): { update(done: number, total: number, label?: string): void; stop(): void };
}

export interface DoctorReport {
  ok(finding: string): void;
  warn(finding: string, fix?: string): void;
  /** Makes `doctor` exit 1. */
  fail(finding: string, fix?: string): void;
}

export interface CliCommand<Types extends ConsoleTypes, Shape extends z.ZodRawShape> {
  /** In commander's notation, such as `ingest <source>`. */
  usage: string;
  description: string;
  flags?: CliFlags;
  /** Resolves to the exit code. */
  run(context: CliContext<Types, Shape>): Promise<number>;
}

export interface RunningSimulator {
  /** The variables that point this server at the simulator. With `--sim` they replace the operator's; "" unsets one. */
  env: Readonly<Record<string, string>>;
  stop(): Promise<void>;
}

export interface ServerDefinition<Types extends ConsoleTypes, Shape extends z.ZodRawShape> {
  /** The name of the bin. */
  name: string;
  version: string;
  /** The console as its makers write it. */
  title: string;
  /** Its section of the venue file, and its name in the journal. */
  console: string;
  /** Given to the client on `initialize`. */
  instructions: string;
  /**
   * One described schema for each environment variable; see `setting`. A name that ends in PASSWORD, TOKEN or KEY is a
   * secret. An empty value counts as unset, except for a secret.
   */
  settings: Shape;
  /** The variables that say where the console is, for `doctor` and `config`. */
  addressSettings: readonly (keyof Shape & string)[];
  /** Throws a `CallError` for settings that are wrong together, which stops start-up. */
  checkSettings?(settings: Settings<Shape>): void;
  /** What the console's older variables say about the kit's own behaviour. */
  olderSettings?(settings: Settings<Shape>): {
    mode?: Mode | undefined;
    logLevel?: LogLevel | undefined;
    elicit?: boolean | undefined;
    http?: boolean | undefined;
    uiPort?: number | undefined;
  };
  /** Import the console's code here, dynamically, to keep it out of start-up. It connects to nothing yet. */
  open(settings: Settings<Shape>, runtime: Runtime): Promise<OpenConsole<Types>>;
  simulator: {
    /** Where `sim` listens unless told otherwise. `--sim` takes any free port. */
    defaultPort: number;
    /** Accepted by `sim`, and beside `--sim`. */
    flags?: CliFlags;
    start(options: { port: number; flags: CliOptions; onReceived(line: string): void }): Promise<RunningSimulator>;
  };
  /** The console's own checks. The kit has already checked settings, the home folder, the lock and the venue file. */
  doctor: { flags?: CliFlags; run(report: DoctorReport, context: CliContext<Types, Shape>): Promise<void> };
  commands?: readonly CliCommand<Types, Shape>[];
}

/** A definition as the kit handles it, with no console's own types. */
export type AnyDefinition = ServerDefinition<ConsoleTypes, z.ZodRawShape>;
