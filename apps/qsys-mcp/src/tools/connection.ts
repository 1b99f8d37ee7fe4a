import { setting } from "@cuewire/server-kit";
import * as z from "zod";
import { readTool } from "./arguments.js";

export const connectionTools = [
  readTool({
    name: "qsys_connect",
    description:
      "Choose the Core or Designer emulator, replacing the present one. Not needed when the operator has set QSYS_HOST, which also limits the choice.",
    input: {
      host: setting.host.optional().describe("Default QSYS_HOST, else 127.0.0.1."),
      port: z.int().min(1).max(65_535).optional().describe("Default 1710."),
      user: z.string().optional().describe("Q-SYS Administrator user."),
      password: z.string().optional().describe("That user's PIN."),
      reconnect: z.boolean().optional().describe("Redial a lost link. Default true."),
    },
    async run(request, { reader, warn }) {
      if ((request.user === undefined) !== (request.password === undefined)) {
        warn("A logon takes both user and password; only one was given.");
      }
      const address = await reader.connect(request);
      return { connected: true, ...address, status: await reader.engine() };
    },
  }),

  readTool({
    name: "qsys_disconnect",
    description: "Close the link to the Core and drop its change groups.",
    input: {},
    run(_args, { reader }) {
      reader.disconnect();
      return { disconnected: true };
    },
  }),

  readTool({
    name: "qsys_status",
    description: "The Core's platform, state, design and health, whether it is an emulator, and any takeover.",
    input: {},
    async run(_args, { reader }) {
      const status = await reader.read("StatusGet", {});
      return { ...status, core: await reader.identity(), last_takeover: reader.lastTakeover };
    },
  }),
];
