import { EventEmitter } from "node:events";
import { join } from "node:path";
import { CallError, MODES, strictestMode } from "@cuewire/safety-core";
import type * as z from "zod";
import type { CliOptions, RunningSimulator, Runtime, ServerDefinition, Settings } from "./definition.js";
import { absolutePath, Environment, sharedSettings } from "./environment.js";
import { createLogger } from "./logger.js";
import type { Pipeline } from "./pipeline/pipeline.js";
import { isSecretName, type Mask, maskOf } from "./secrets.js";
import type { ConsoleTypes } from "./tool.js";

/** The flags that every command takes, and the simulator's own. */
export type StartFlags = CliOptions & { mode?: string; venue?: string; dotenv?: string; home?: string; sim?: boolean };

type OlderSettings = ReturnType<NonNullable<ServerDefinition<ConsoleTypes, z.ZodRawShape>["olderSettings"]>>;

/** A server with its settings read. The console's own code and the pipeline load on first use. */
export class Instance<Types extends ConsoleTypes = ConsoleTypes, Shape extends z.ZodRawShape = z.ZodRawShape> {
  readonly settings: Settings<Shape>;
  readonly shared: Settings<typeof sharedSettings>;
  readonly older: OlderSettings;
  readonly runtime: Runtime;
  readonly venue: { path: string; required: boolean };
  readonly events = new EventEmitter<{ resourceUpdated: [uri: string] }>().setMaxListeners(0);
  readonly #mask: Mask;
  readonly #log: ReturnType<typeof createLogger>;
  #pipeline: Promise<Pipeline<Types>> | undefined;

  /** Throws a message that names any bad setting. */
  static async start<Types extends ConsoleTypes, Shape extends z.ZodRawShape>(
    definition: ServerDefinition<Types, Shape>,
    flags: StartFlags,
  ): Promise<Instance<Types, Shape>> {
    const environment = await Environment.load(flags);
    if (!flags.sim) return new Instance(definition, flags, environment, undefined);
    const simulator = await definition.simulator.start({ port: 0, flags, onReceived: () => {} });
    return new Instance(definition, flags, environment.overriddenBy("--sim", simulator.env), simulator);
  }

  private constructor(
    readonly definition: ServerDefinition<Types, Shape>,
    readonly flags: StartFlags,
    readonly environment: Environment,
    private readonly simulator: RunningSimulator | undefined,
  ) {
    this.shared = environment.parse(sharedSettings);
    this.settings = environment.parse(definition.settings);
    definition.checkSettings?.(this.settings);
    this.older = definition.olderSettings?.(this.settings) ?? {};
    const flagMode = MODES.find((mode) => mode === flags.mode?.toLowerCase());
    if (flags.mode !== undefined && !flagMode) {
      throw new CallError("bad_setting", `Bad setting. --mode ${flags.mode}: Give one of ${MODES.join(", ")}.`);
    }
    const secrets = [...Object.keys(definition.settings), ...Object.keys(sharedSettings)].filter(isSecretName);
    this.#mask = maskOf(secrets.flatMap((name) => environment.lookUp(name)?.value ?? []));
    this.#log = createLogger(
      definition.name,
      this.shared.CUEWIRE_LOG_LEVEL ?? this.older.logLevel ?? "info",
      this.#mask,
    );
    const { home } = environment;
    const namedVenue = flags.venue ?? this.shared.CUEWIRE_VENUE;
    this.venue = {
      path: namedVenue === undefined ? join(home, "venue.yaml") : absolutePath(namedVenue),
      required: namedVenue !== undefined,
    };
    this.runtime = {
      home,
      mode: strictestMode([flagMode ?? this.shared.CUEWIRE_MODE, this.older.mode]),
      simulated: simulator !== undefined,
      log: this.#log,
      isSet: (variable) => environment.lookUp(variable) !== undefined,
      resourceUpdated: (uri) => void this.events.emit("resourceUpdated", uri),
    };
  }

  pipeline(): Promise<Pipeline<Types>> {
    this.#pipeline ??= this.#open();
    return this.#pipeline;
  }

  /** Resolves when no call is running. */
  async idle(): Promise<void> {
    await (await this.#opened())?.idle();
  }

  async close(): Promise<void> {
    await (await this.#opened())?.close();
    await Promise.all([this.simulator?.stop(), this.#log.flush()]);
  }

  async #opened(): Promise<Pipeline<Types> | undefined> {
    return this.#pipeline?.catch(() => undefined);
  }

  async #open(): Promise<Pipeline<Types>> {
    const { definition, settings, runtime, venue } = this;
    const [{ assemblePipeline }, opened] = await Promise.all([
      import("./pipeline/assemble.js"),
      definition.open(settings, runtime),
    ]);
    return assemblePipeline({ console: definition.console, opened, runtime, venue, mask: this.#mask });
  }
}
