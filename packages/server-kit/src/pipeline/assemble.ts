import { Approvals, Arming, Journal, Lock, Repeats, VenueFile } from "@cuewire/safety-core";
import type { OpenConsole, Runtime } from "../definition.js";
import { SERVERS } from "../family.js";
import type { Mask } from "../secrets.js";
import type { ConsoleTypes } from "../tool.js";
import { Pipeline } from "./pipeline.js";

export interface PipelineParts<Types extends ConsoleTypes> {
  console: string;
  opened: OpenConsole<Types>;
  runtime: Runtime;
  venue: { path: string; required: boolean };
  mask: Mask;
}

export function assemblePipeline<Types extends ConsoleTypes>({
  console,
  opened,
  runtime,
  venue,
  mask,
}: PipelineParts<Types>): Pipeline<Types> {
  const { home, simulated } = runtime;
  return new Pipeline({
    console,
    opened,
    runtime,
    address: () => (simulated ? "simulator" : opened.driver.address()),
    venueFile: new VenueFile({ ...venue, console, knownConsoles: Object.keys(SERVERS), rules: opened.venue }),
    lock: new Lock(home),
    arming: new Arming(home),
    approvals: new Approvals(home),
    journal: new Journal(home),
    repeats: new Repeats(home),
    mask,
  });
}
