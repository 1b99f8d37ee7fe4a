import * as z from "zod";
import { CODE, type Handlers, method, type Notify, Refusal } from "./protocol.js";
import type { Room } from "./room.js";

const NOW = -1;
const AFTER_CURRENT_FILE = -2;
const SECONDS_A_DAY = 86_400;

const job = z.object({
  Name: z.string(),
  Files: z.array(z.object({ Name: z.string(), Output: z.int() })).min(1),
  StartTime: z.number().optional(),
  RefID: z.string().optional(),
  RefId: z.string().optional(),
});
const outputs = z.object({ Name: z.string(), Outputs: z.array(z.int()) });

/** A file plays until it is stopped, and a job for later stays queued: no audio is timed here. */
export function loopPlayerMethods(room: Room, notify: Notify): Handlers {
  const show = (player: string, output: number, field: "status" | "next", text: string): void => {
    const control = room.find(player, `output.${output}.${field}`);
    if (!control) throw new Refusal(CODE.invalidParams, `Output ${output} does not exist`);
    control.set(text);
  };
  const clear = (field: "status" | "next"): Handlers[string] =>
    method(outputs, ({ Name, Outputs }) => {
      for (const output of Outputs) show(Name, output, field, "");
    });

  return {
    "LoopPlayer.Start": method(job, ({ Name, Files, StartTime = NOW, RefID, RefId = RefID }) => {
      room.block(Name);
      const isPast = StartTime >= 0 && StartTime < (room.now() / 1000) % SECONDS_A_DAY;
      const isMissing = Files.some((file) => !room.hasFile(file.Name));
      if (isPast || isMissing) {
        if (RefId !== undefined) notify("LoopPlayer.Error", { Error: isPast ? "JobInPast" : "FileNotFound", RefId });
        return;
      }
      for (const file of Files) {
        const isBusy = Boolean(room.find(Name, `output.${file.Output}.status`)?.value);
        const waits = StartTime >= 0 || (StartTime === AFTER_CURRENT_FILE && isBusy);
        show(Name, file.Output, waits ? "next" : "status", file.Name);
      }
    }),
    "LoopPlayer.Stop": clear("status"),
    "LoopPlayer.Cancel": clear("next"),
  };
}
