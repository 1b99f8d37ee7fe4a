import type { Ma2Command, Reader } from "@cuewire/grandma2-core";
import { toolMakers } from "@cuewire/server-kit";

export interface Ma2Types {
  reader: Reader & {
    /** Starts noting what the console prints unasked. The function that it returns gives the lines so far. */
    listen(): () => string[];
    /** The command that opened the pop-up that is open now. */
    popupCause(): Ma2Command | undefined;
  };
  command: Ma2Command;
  venue: Record<never, never>;
}

export const { readTool, writeTool } = toolMakers<Ma2Types>();
