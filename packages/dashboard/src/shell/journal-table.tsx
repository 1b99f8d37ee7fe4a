import type { JournalRecord } from "@cuewire/safety-core";
import type { VNode } from "preact";
import { EffectBadge, inWords, OutcomeBadge } from "../components/badge.js";
import { Prose } from "../components/prose.js";
import { type Column, Table } from "../components/table.js";
import { counted, dateAndTime } from "../format.js";
import { useShell } from "../shell-context.js";

const COMMANDS_SHOWN = 3;

function Commands({ record: { commands, steps, error, tool, outcome } }: { record: JournalRecord }): VNode {
  const lines = commands.map((command, index) => (
    <div key={index} class="command">
      {command}
      {steps?.[index] && <small> ({inWords(steps[index])})</small>}
    </div>
  ));
  return (
    <>
      {lines.slice(0, COMMANDS_SHOWN)}
      {lines.length > COMMANDS_SHOWN && (
        <details>
          <summary>{counted(lines.length - COMMANDS_SHOWN, "more command")}</summary>
          {lines.slice(COMMANDS_SHOWN)}
        </details>
      )}
      {/* The error of a request for approval is instructions for the assistant. */}
      <small>
        <Prose>{error && outcome !== "needs_approval" ? `${tool}: ${error}` : tool}</Prose>
      </small>
    </>
  );
}

const Ending = ({ record: { outcome, unfinished, approver } }: { record: JournalRecord }): VNode => (
  <>
    <OutcomeBadge outcome={outcome} />
    {unfinished && <small>running, or cut short</small>}
    {approver && <small>{approver === "armed" ? "while armed" : `approved: ${approver}`}</small>}
  </>
);

const ConsoleName = ({ of }: { of: string }): VNode => <>{useShell().state.consoleNames[of] ?? of}</>;

const TIME: Column<JournalRecord> = { title: "Time", kind: "tight", cell: ({ time }) => dateAndTime(time) };
const MARKED_TIME: Column<JournalRecord> = {
  ...TIME,
  cell: ({ time, simulated }) => (
    <>
      {dateAndTime(time)}
      {simulated && <small>simulated</small>}
    </>
  ),
};
const COMMANDS: Column<JournalRecord> = { title: "Commands", cell: (record) => <Commands record={record} /> };
const OUTCOME: Column<JournalRecord> = {
  title: "Outcome",
  kind: "tight",
  cell: (record) => <Ending record={record} />,
};
const EFFECT: Column<JournalRecord> = {
  title: "Effect",
  kind: "tight",
  cell: ({ effect }) => <EffectBadge effect={effect} />,
};
const CONSOLE: Column<JournalRecord> = {
  title: "Console",
  kind: "tight",
  cell: ({ console, simulated }) => (
    <>
      <ConsoleName of={console} />
      {simulated && <small>simulated</small>}
    </>
  ),
};

interface JournalTableProps {
  records: readonly JournalRecord[];
  empty: string;
  /** For a narrow list of one console's records. */
  brief?: boolean;
}

export const JournalTable = ({ records, empty, brief }: JournalTableProps): VNode => (
  <Table
    label="Journal records"
    columns={brief ? [MARKED_TIME, COMMANDS, OUTCOME] : [TIME, CONSOLE, COMMANDS, EFFECT, OUTCOME]}
    rows={records}
    keyOf={({ id }) => id}
    empty={empty}
  />
);
