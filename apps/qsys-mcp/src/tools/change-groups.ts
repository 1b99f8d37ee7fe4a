import { showReading } from "@cuewire/qsys-core";
import { CallError } from "@cuewire/safety-core";
import { page, paging, type Tool } from "@cuewire/server-kit";
import type { Qsys } from "../types.js";
import { component, name, names, readTool } from "./arguments.js";

const id = name.describe("The group's name.");
const namedControls = names.describe("Named Controls.");

export function changeGroupTools(): Tool<Qsys>[] {
  /** A Core reports each change once, so a poll is kept for its later pages. */
  const lastPolls = new Map<string, unknown[]>();

  const groupTool = (toolName: string, method: "Clear" | "Invalidate" | "Destroy", description: string): Tool<Qsys> =>
    readTool({
      name: toolName,
      description,
      input: { id },
      async run(args, { reader }) {
        await reader.read(`ChangeGroup.${method}`, { Id: args.id });
        lastPolls.delete(args.id);
        return true;
      },
    });

  return [
    readTool({
      name: "qsys_create_change_group",
      description:
        "Create a change group of Named Controls, or add to one. At most four exist; they survive a reconnect. For a one-off look, use qsys_watch.",
      input: { id, controls: namedControls },
      async run(args, { reader, venue }) {
        await reader.namedControls(args.controls, venue.named_controls);
        await reader.read("ChangeGroup.AddControl", { Id: args.id, Controls: args.controls });
        return true;
      },
    }),

    readTool({
      name: "qsys_change_group_add_component",
      description: "Add a component's controls to a change group, creating it if need be.",
      input: { id, component, controls: names.describe("Its control names.") },
      async run(args, { reader }) {
        const Controls = (await reader.resolve(args.component, args.controls)).map(({ Name }) => ({ Name }));
        await reader.read("ChangeGroup.AddComponentControl", {
          Id: args.id,
          Component: { Name: args.component, Controls },
        });
        return true;
      },
    }),

    readTool({
      name: "qsys_poll_change_group",
      description: "The group's controls that changed since the last poll; all of them the first time.",
      input: { id, ...paging },
      async run(args, { reader }) {
        if (!args.offset) {
          const { Changes } = await reader.read("ChangeGroup.Poll", { Id: args.id });
          lastPolls.set(args.id, Changes.map(showReading));
        }
        const changes = lastPolls.get(args.id);
        if (!changes) throw new CallError("no_poll", "An offset continues a poll: poll without one first.");
        const gone = reader.takeGone(args.id);
        return page(changes, args, (Changes) => ({ Id: args.id, Changes, ...(gone.length > 0 && { gone }) }));
      },
    }),

    readTool({
      name: "qsys_change_group_remove",
      description: "Remove Named Controls from a change group. To remove a component's, clear it and add again.",
      input: { id, controls: namedControls },
      async run(args, { reader }) {
        await reader.read("ChangeGroup.Remove", { Id: args.id, Controls: args.controls });
        return true;
      },
    }),

    groupTool("qsys_change_group_clear", "Clear", "Empty a change group."),
    groupTool("qsys_change_group_invalidate", "Invalidate", "Make the next poll give every control in the group."),
    groupTool("qsys_destroy_change_group", "Destroy", "Delete a change group."),
  ];
}
