import type { BeyondVenueKeys, TalkCommand } from "@cuewire/pangolint-core/talk";
import { toolMakers } from "@cuewire/server-kit";
import type { BeyondReader } from "./reader.js";

export interface BeyondTypes {
  reader: BeyondReader;
  command: TalkCommand;
  venue: BeyondVenueKeys;
}

export const { readTool, writeTool } = toolMakers<BeyondTypes>();
