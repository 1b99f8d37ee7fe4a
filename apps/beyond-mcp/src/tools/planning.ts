import { MAX_DATAGRAM_BYTES } from "@cuewire/beyond-talk";
import type { PlanOptions } from "@cuewire/pangolint-core/talk";
import type { ToolContext } from "@cuewire/server-kit";
import type { BeyondTypes } from "../types.js";

export async function planOptions({ reader, venue }: ToolContext<BeyondTypes>): Promise<PlanOptions> {
  const transport = await reader.chooseTransport();
  const read = reader.lenient(transport);
  return { transport, datagramBytes: MAX_DATAGRAM_BYTES, venue, read, afterBlackOut: reader.sentBlackOut };
}
