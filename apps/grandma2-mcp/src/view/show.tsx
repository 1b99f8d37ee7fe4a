import { Badge, type Column, Facts, Panel, Reading, Table, useShell } from "@cuewire/dashboard";
import type { ConsoleUser, DeskStatus } from "@cuewire/grandma2-core";
import type { VNode } from "preact";
import { Divergence } from "./divergence.js";

const USERS: Column<ConsoleUser>[] = [
  { title: "User", cell: ({ name }) => name },
  { title: "Rights", cell: ({ rights }) => rights },
  { title: "Profile", cell: ({ profile }) => profile },
  {
    title: "Logins",
    kind: "number",
    cell: ({ logged_in }) => (Number(logged_in) > 0 ? <Badge tone="info">{logged_in}</Badge> : "–"),
  },
];

const factsOf = (status: DeskStatus): Record<string, string | undefined> => ({
  Show: status.show,
  Version: status.version,
  Station: [status.host_name, status.host_type].filter(Boolean).join(", ") || undefined,
  Session: status.session,
  "Logged in as": status.user,
  "Selected executor":
    status.selected_executor &&
    `${status.selected_executor}, ${status.selected_cue ? `cue ${status.selected_cue}` : "off"}`,
});

export function Show(): VNode {
  const { probe } = useShell<DeskStatus & { users?: ConsoleUser[] }>();
  return (
    <div class="columns wide-first">
      <Divergence />
      <Panel title="Console">
        <Reading of={probe}>
          {(status) => (
            <>
              <Facts of={factsOf(status)} />
              <Table label="Users" columns={USERS} rows={status.users ?? []} empty="The console lists no users." />
            </>
          )}
        </Reading>
      </Panel>
    </div>
  );
}
