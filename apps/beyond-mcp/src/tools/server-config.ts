import type { Tool } from "@cuewire/server-kit";
import { type BeyondTypes, readTool } from "../types.js";

const NAME = "getServerConfig";

export const serverConfigTool = (version: string, enabled: readonly Tool<BeyondTypes>[]): Tool<BeyondTypes> =>
  readTool({
    name: NAME,
    description: "Which tools are enabled, where BEYOND is, the mode and the venue's rules. No tool can change these.",
    input: {},
    run: (_, { reader: { config }, mode, venue }) => ({
      version,
      runtimeEnabled: config.canRead,
      runtimeReadEnabled: config.canRead,
      runtimeWriteEnabled: config.canWrite,
      beyondTalkTransport: config.transport,
      beyondTalkTcpHost: config.tcp.host,
      beyondTalkTcpPort: config.tcp.port,
      beyondTalkTcpEchoMode: config.tcp.echoMode,
      beyondTalkTcpPasswordConfigured: config.tcp.password !== "",
      beyondTalkUdpHost: config.udp.host,
      beyondTalkUdpPort: config.udp.port,
      beyondTalkUdpFallbackAllowed: config.udpFallback,
      oscListenHost: config.osc.host,
      oscListenPort: config.osc.port,
      readbackTimeoutMs: config.timeoutMs,
      mode,
      venue,
      availableTools: [NAME, ...enabled.map(({ name }) => name)],
      responseGuidance:
        "Search first, then look up one entry. Ask for includeDetails only when needed, and pass next_offset back to get the next page.",
    }),
  });
