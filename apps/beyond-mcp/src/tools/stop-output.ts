import { setTimeout as sleep } from "node:timers/promises";
import type { TalkCommand } from "@cuewire/pangolint-core/talk";
import { succeeded } from "@cuewire/safety-core";
import type { Conclusion } from "@cuewire/server-kit";
import * as z from "zod";
import type { BeyondReader } from "../reader.js";
import { writeTool } from "../types.js";
import type { Transport } from "../wires.js";

const POLL_MS = 50;
const USE_HARDWARE = "Treat the laser as live, and use the hardware to stop it.";

const stopCommand = (text: string, transport: Transport): TalkCommand => ({
  text,
  effect: "stop",
  targets: [text],
  transport,
  lines: [{ lineNumber: 1, text }],
  actions: [],
  rerouted: false,
  levels: [],
});

/** Disabling is slow, so this asks until it reads 0 or the time is up. */
function confirm(reader: BeyondReader, transport: Transport): Promise<Conclusion> {
  const deadline = performance.now() + reader.config.timeoutMs;
  return reader.onOwnConnection(transport, async (read) => {
    for (;;) {
      const answer = await read("Status.LaserEnabled").catch((error: Error) => error);
      const laserEnabled = answer instanceof Error ? null : answer.value !== 0;
      const data = { laserEnabled, ...reader.target(transport) };
      if (laserEnabled === false) return { outcome: "verified", data };
      if (performance.now() >= deadline) {
        return answer instanceof Error
          ? {
              outcome: "unknown",
              code: "stop_unconfirmed",
              data,
              error: `The stop went out but could not be confirmed. ${answer.message} ${USE_HARDWARE}`,
            }
          : { outcome: "mismatch", data, error: `BEYOND still reports that output is enabled. ${USE_HARDWARE}` };
      }
      await sleep(POLL_MS);
    }
  });
}

export const stopLaserOutput = writeTool({
  name: "stopLaserOutput",
  description:
    "Disables laser output and reads that back, on its own connection, without waiting for the queue, the lock or an approval. Cancels pending writes. It depends on the network and on BEYOND: only the hardware can guarantee a dark laser.",
  effect: "stop",
  input: {
    blackout: z
      .boolean()
      .optional()
      .describe(
        "Also send BlackOut, which resets live controls, playback and timecode input. The operator must restore them.",
      ),
  },
  plan({ blackout }, { reader, warn }) {
    reader.requireWrite();
    const transport = reader.config.transport === "udp" ? "udp" : "tcp";
    return {
      commands: ["DisableLaserOutput", ...(blackout ? ["BlackOut"] : [])].map((text) => stopCommand(text, transport)),
      cancelsWrites: true,
      conclude([disable]) {
        if (!disable || !succeeded(disable.outcome)) return { data: { laserEnabled: null }, warnings: [USE_HARDWARE] };
        if (blackout) warn("No property shows whether a BlackOut happened, so only the disabling was read back.");
        return confirm(reader, (disable.data as { transport: Transport }).transport);
      },
    };
  },
});
