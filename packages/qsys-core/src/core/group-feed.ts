import { setTimeout as sleep } from "node:timers/promises";
import type { ControlRef } from "@cuewire/qrc";
import { hasCode } from "./errors.js";
import { namesByComponent } from "./read-controls.js";
import type { CoreReader, Watcher } from "./reader.js";

const POLL_MS = 200;
const RETRY_MS = 2000;
const Id = "cuewire-subscription";

async function copyGroup(watcher: Watcher, members: readonly ControlRef[]): Promise<void> {
  for (const [component, names] of namesByComponent(members)) {
    const Controls = names.map((Name) => ({ Name }));
    await (component === undefined
      ? watcher.call("ChangeGroup.AddControl", { Id, Controls: names })
      : watcher.call("ChangeGroup.AddComponentControl", { Id, Component: { Name: component, Controls } }));
  }
}

/**
 * Calls `changed` when watching begins, and whenever a change group's members or their values change, until the
 * returned function is called. A Core reports each change once, so this polls a copy on a connection of its own.
 */
export function watchGroup(reader: CoreReader, groupId: string, changed: () => void): () => void {
  const stopping = new AbortController();
  const { signal } = stopping;
  const pause = (ms: number): Promise<void> => sleep(ms, undefined, { signal, ref: false }).catch(() => {});
  const members = (): ControlRef[] | undefined => reader.changeGroups.get(groupId);
  const edition = (): string => JSON.stringify([reader.epoch, reader.isConnected, members()]);

  async function poll(isCurrent: () => boolean): Promise<void> {
    const watcher = await reader.openWatcher();
    try {
      await copyGroup(watcher, members() ?? []);
      for (; isCurrent(); await pause(POLL_MS)) {
        if ((await watcher.call("ChangeGroup.Poll", { Id })).Changes.length > 0) changed();
      }
    } finally {
      watcher.close();
    }
  }

  async function run(): Promise<void> {
    while (!signal.aborted) {
      const watched = edition();
      const isCurrent = (): boolean => !signal.aborted && edition() === watched;
      let canPoll = reader.isConnected && Boolean(members()?.length);
      if (!canPoll) changed();
      while (isCurrent()) {
        if (!canPoll) await pause(POLL_MS);
        else
          await poll(isCurrent).catch((error: unknown) => {
            // Repeating a refused logon could lock the account.
            canPoll = !hasCode(error, "logon_required");
            return pause(RETRY_MS);
          });
      }
    }
  }

  void run();
  return () => stopping.abort();
}
