import type { Mode } from "@cuewire/safety-core";
import type { ComponentType, VNode } from "preact";
import type { State } from "../protocol.js";
import { useShell } from "../shell-context.js";
import { ArmButton } from "./arm-button.js";
import { LinkStatus } from "./link-status.js";
import { LockButton } from "./lock-button.js";

const MODE_MEANINGS: Record<Mode, string> = {
  "read-only": "sends no write",
  show: "asks before editing",
  standard: "asks before deleting",
  admin: "seldom asks",
};

function meaningOf({ mode, locked, armedUntil }: State): string {
  if (mode === "read-only") return MODE_MEANINGS[mode];
  if (locked) return "locked for now";
  return armedUntil ? "armed: deletes unasked" : MODE_MEANINGS[mode];
}

export function Header({ Controls }: { Controls: ComponentType | undefined }): VNode {
  const { state, away } = useShell();
  return (
    <header class={state.locked && !away ? "top locked" : "top"}>
      <div class="identity">
        <div class="pair">
          <h1>{state.title}</h1>
          <span>{state.address}</span>
        </div>
        {state.simulated && <span class="simulated">Simulated</span>}
        <LinkStatus />
        <div class="pair">
          <strong>Mode: {state.mode}</strong>
          <span>{meaningOf(state)}</span>
        </div>
      </div>
      <div class="controls">
        <ArmButton />
        {Controls && <Controls />}
        <LockButton />
      </div>
    </header>
  );
}
