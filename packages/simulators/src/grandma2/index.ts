import { type Faults, type Peer, TcpHost } from "../tcp-host.js";
import { DEMO_PROGRAMMING, patchedShow } from "./demo-show.js";
import { DESK_USER, type Desk, type Playback, type Programmer, programmerOf, type Quirks, type Seat } from "./desk.js";
import { runCommand } from "./interpreter.js";
import { newShow } from "./new-show.js";
import { asText, Session } from "./session.js";
import type { Show } from "./show.js";
import { normalise, parse, splitChain } from "./syntax.js";

export type { Faults } from "../tcp-host.js";
export type {
  Playback as Grandma2Playback,
  Programmer as Grandma2Programmer,
  Quirks as Grandma2Quirks,
} from "./desk.js";
export type { Show as Grandma2Show, ShowObject as Grandma2Object } from "./show.js";

export interface Grandma2SimulatorOptions {
  /** Default: any free port. */
  port?: number | undefined;
  /** Also serve the system monitor's log, on this port; 0 takes any free one. */
  monitorPort?: number | undefined;
  /** `demo` (the default) is programmed, `patch` has only its fixtures, and `empty` has not even those. */
  show?: "demo" | "patch" | "empty" | undefined;
  quirks?: Quirks | undefined;
  /** A folder that stands for the console's data folder. */
  dataDir?: string | undefined;
  onReceived?: ((line: string) => void) | undefined;
}

export interface Grandma2Simulator {
  readonly host: string;
  readonly port: number;
  readonly monitorPort: number | undefined;
  faults: Faults;
  readonly quirks: Quirks;
  /** The lines that clients sent, oldest first. Beyond 100,000 the oldest are dropped. */
  readonly received: string[];
  readonly show: Show;
  readonly blackout: boolean;
  readonly connectionCount: number;
  /** Types a line at the desk itself, as an administrator with a programmer of their own. Throws if it fails. */
  operate(line: string): void;
  /** Default: the programmer of `administrator`. */
  programmer(user?: string): Programmer;
  /** By a name such as `Executor 1.1`. Undefined until it has been touched. */
  playback(name: string): Playback | undefined;
  /** Cuts every connection and goes on listening. */
  hangUp(): void;
  stop(): Promise<void>;
}

const MAX_RECEIVED = 100_000;

/** Starts a grandMA2 on loopback. Log in as `administrator` with the password `admin`. */
export async function startGrandma2Simulator(options: Grandma2SimulatorOptions = {}): Promise<Grandma2Simulator> {
  const { show = "demo", quirks = {}, dataDir } = options;
  const desk: Desk = {
    show: show === "empty" ? newShow("new show") : patchedShow("demo"),
    ...{ quirks, dataDir, oops: [], blackout: false, parked: new Set(), seats: new Set() },
    ...{ files: new Map(), exported: new Map(), programmers: new Map(), playbacks: new Map() },
  };
  const received: string[] = [];
  const clients = new Set<Peer>();
  const monitors = new Set<Peer>();
  const broadcast = (peers: Iterable<Peer>, lines: readonly string[], except?: Peer): void => {
    for (const peer of peers) if (peer !== except && lines.length > 0) peer.send(asText(lines));
  };
  const log = (line: string): void => {
    if (monitors.size > 0) broadcast(monitors, [`Executing : ${normalise(parse(line).tokens)}`]);
  };
  const chatter = (lines: readonly string[], from?: Peer): void => broadcast([...clients, ...monitors], lines, from);

  const deskSeat: Seat = { user: DESK_USER, place: [], defaultKeyword: "Fixture", hangUp: () => undefined };
  const operate = (line: string): void => {
    for (const command of splitChain(line)) {
      const output = runCommand(desk, deskSeat, command);
      deskSeat.question?.choose(deskSeat.question.labels[0] ?? "", output);
      deskSeat.question = undefined;
      log(command);
      chatter(output.chatter);
      if (output.failed) throw new Error(`${command}: ${output.reply.at(-1)}`);
    }
  };
  if (show === "demo") DEMO_PROGRAMMING.forEach(operate);
  desk.oops = [];
  desk.files.set(desk.show.name, structuredClone(desk.show));
  desk.files.set("house rig", patchedShow("house rig"));

  const host = new TcpHost((peer) => {
    const session = new Session(desk, peer, {
      chatter,
      received: (line) => {
        if (received.push(line) > MAX_RECEIVED) received.splice(0, MAX_RECEIVED / 10);
        log(line);
        options.onReceived?.(line);
      },
    });
    clients.add(peer);
    const close = (): void => {
      clients.delete(peer);
      session.close();
    };
    return { data: (chunk) => session.data(chunk), close };
  }, options.port);
  const monitor = new TcpHost((peer) => {
    monitors.add(peer);
    return { data: (chunk) => void received.push(chunk.toString().trim()), close: () => void monitors.delete(peer) };
  }, options.monitorPort);
  await host.start();
  if (options.monitorPort !== undefined) {
    await monitor.start().catch(async (error: unknown) => {
      await host.stop();
      throw error;
    });
  }

  return {
    host: host.host,
    port: host.port,
    monitorPort: options.monitorPort === undefined ? undefined : monitor.port,
    get faults() {
      return host.faults;
    },
    set faults(faults) {
      host.faults = faults;
    },
    get show() {
      return desk.show;
    },
    get blackout() {
      return desk.blackout;
    },
    get connectionCount() {
      return host.connectionCount + monitor.connectionCount;
    },
    quirks,
    received,
    operate,
    programmer: (user = "administrator") => programmerOf(desk, user),
    playback: (name) => desk.playbacks.get(name),
    hangUp: () => {
      host.hangUp();
      monitor.hangUp();
    },
    stop: async () => void (await Promise.all([host.stop(), monitor.stop()])),
  };
}
