import { OscListener, TalkTcp, TalkUdp } from "@cuewire/beyond-talk";
import type { Config } from "./settings.js";

export type Transport = "tcp" | "udp";

const NO_CONNECTION = ["connection_refused", "connect_timeout", "unreachable"];

/** The ways to reach BEYOND, fixed at start-up. */
export class Wires {
  readonly tcp: TalkTcp;
  readonly udp: TalkUdp;
  readonly osc: OscListener;
  /** What the latest call used. */
  current: Transport;
  /** A BlackOut has gone out, which puts brightness back to full. */
  sentBlackOut = false;

  constructor(readonly config: Config) {
    this.tcp = new TalkTcp(config.tcp);
    this.udp = new TalkUdp(config.udp);
    this.osc = new OscListener(config.osc);
    this.current = config.transport === "udp" ? "udp" : "tcp";
  }

  get mayFallBack(): boolean {
    return this.config.transport === "auto" && this.config.udpFallback;
  }

  /** A refused login is no reason: UDP has no password, and would get round it. */
  fallsBackAfter(error: unknown): boolean {
    return this.mayFallBack && NO_CONNECTION.includes((error as { code?: string }).code ?? "");
  }

  /** Chosen before anything is sent, so that a script never changes transport part of the way through. */
  async choose(): Promise<Transport> {
    if (this.mayFallBack) {
      this.current = await this.tcp.begin().then(
        () => "tcp",
        (error) => (this.fallsBackAfter(error) ? "udp" : "tcp"),
      );
    }
    return this.current;
  }
}
