import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { ask, Refused } from "../api.js";
import { Headline } from "../components/headline.js";
import { Notice } from "../components/layout.js";
import { clockTime } from "../format.js";
import { useLoop } from "../hooks/use-loop.js";
import { useRead } from "../hooks/use-read.js";
import type { State } from "../protocol.js";
import { type Shell, ShellContext } from "../shell-context.js";
import type { View } from "../view.js";
import { Approvals } from "./approvals.js";
import { Header } from "./header.js";
import { Journal } from "./journal.js";
import { Tabs } from "./tabs.js";

const STATE_EVERY_MS = 500;
const PROBE_EVERY_MS = 1500;
const TIMEOUT_MS = 3000;

const JOURNAL_TAB = { label: "Journal", Content: Journal };

interface Contact {
  state?: State;
  fault?: Error;
}

function useContact(): [Contact, refresh: () => void] {
  const [contact, setContact] = useState<Contact>({});
  const refresh = useLoop("state", async (isCurrent) => {
    const heard = await ask<State>("state", { onScreen: !document.hidden }, { timeoutMs: TIMEOUT_MS }).then(
      (state) => ({ state }),
      (fault: Error) => ({ fault }),
    );
    if (isCurrent()) setContact(({ state }) => ({ state, ...heard }));
    return STATE_EVERY_MS;
  });
  return [contact, refresh];
}

export function App({ view }: { view: View }): VNode {
  const [{ state, fault }, refresh] = useContact();
  const [problem, setProblem] = useState<string>();
  const unknownToken = fault instanceof Refused && fault.status === 401;
  const probes = view.probe && state?.callsTools && !unknownToken;
  const probe = useRead(view.probe?.tool ?? "", probes ? (view.probe?.args ?? {}) : undefined, {
    everyMs: PROBE_EVERY_MS,
    isProbe: true,
  });
  const title = titleOf(state, fault);
  useEffect(() => {
    document.title = title;
  }, [title]);

  if (unknownToken) {
    return (
      <main class="gate">
        <Headline tone="warn" title="This page needs its link">
          Run the server's <code>ui</code> command in a terminal, and open the whole link that it prints.
        </Headline>
      </main>
    );
  }
  if (!state)
    return <main class="gate">{fault && <Headline tone="bad" title="The dashboard's server is not answering" />}</main>;

  const operate: Shell["operate"] = async (action, body) => {
    const failure = await ask(action, body, { timeoutMs: TIMEOUT_MS }).then(
      () => undefined,
      (error: Error) => (error instanceof Refused ? error.message : "The server did not answer."),
    );
    setProblem(failure && `The ${action} was not confirmed. ${failure}`);
    refresh();
    return failure === undefined;
  };
  return (
    <ShellContext.Provider value={{ state, away: Boolean(fault), probe, operate }}>
      <Header Controls={state.callsTools ? view.Controls : undefined} />
      <main class="stack">
        {problem && (
          <Notice tone="bad">
            {problem}{" "}
            <button type="button" class="link" onClick={() => setProblem(undefined)}>
              Dismiss
            </button>
          </Notice>
        )}
        {fault ? <Away state={state} fault={fault} /> : <Standing state={state} />}
        <div class={fault ? "stack stale" : "stack"}>
          <Approvals />
          <Tabs tabs={state.callsTools ? [...view.tabs, JOURNAL_TAB] : [JOURNAL_TAB]} />
        </div>
      </main>
    </ShellContext.Provider>
  );
}

function titleOf(state: State | undefined, fault: Error | undefined): string {
  if (!state) return "Cuewire";
  const waiting = state.approvals.length > 0 && `(${state.approvals.length}) Waiting`;
  const marks = fault ? ["No server"] : [waiting, state.locked && "Locked"];
  return [...marks, state.title, "Cuewire"].filter(Boolean).join(" · ");
}

const Away = ({ state, fault }: { state: State; fault: Error }): VNode => (
  <Notice tone="bad">
    <strong>The dashboard's server is not answering.</strong> {fault instanceof Refused && `${fault.message} `}
    What you see is from {clockTime(state.now)}, and no button here works.{" "}
    {state.callsTools
      ? "The page will recover by itself when the server is back."
      : "If the assistant's client has closed, so has this page's server: the next request opens a new page."}
  </Notice>
);

const Standing = ({ state }: { state: State }): VNode => (
  <>
    {state.locked && (
      <Notice tone="warn">
        <strong>Locked.</strong> Every Cuewire server refuses writes, apart from a stop. The consoles themselves work as
        usual.
      </Notice>
    )}
    {state.venueProblem && (
      <Notice tone="bad">
        <strong>Writes are refused until the venue file is mended.</strong> {state.venueProblem}
      </Notice>
    )}
    {state.role === "watcher" && (
      <Notice tone="info">
        This page can watch and lock. To approve, arm or unlock, start <code>ui</code> in a terminal and open its link.
      </Notice>
    )}
  </>
);
