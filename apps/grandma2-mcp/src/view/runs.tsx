import {
  ActionResult,
  Badge,
  type Column,
  counted,
  dateAndTime,
  Empty,
  Notice,
  OutcomeBadge,
  Panel,
  Prose,
  Reading,
  Table,
  type Tone,
  useAction,
  useKept,
  useRead,
} from "@cuewire/dashboard";
import type { Run } from "@cuewire/planbook";
import type { VNode } from "preact";
import { type PlanSummary, titleOf } from "./plan-preview.js";

const TOOL = "ma2_runs";
const LISTED = 20;

type Summary = PlanSummary & Pick<Run["trace"], "status" | "started_at" | "error">;
type Entry = Run["trace"]["entries"][number];

const TONES: Record<Summary["status"], Tone> = {
  planned: "plain",
  running: "info",
  completed: "good",
  incomplete: "warn",
  stopped: "bad",
  interrupted: "bad",
};

const COLUMNS: Column<Entry>[] = [
  { title: "Step", kind: "number", cell: ({ step }) => <span class="muted">{step}</span> },
  {
    title: "Command",
    cell: ({ command, tool, error }) => (
      <>
        {command ? <code>{command}</code> : <span class="muted">Check: {tool}</span>}
        {error && <small>{error}</small>}
      </>
    ),
  },
  { title: "ms", kind: "number", cell: ({ duration_ms }) => <span class="muted">{duration_ms}</span> },
  {
    title: "Outcome",
    kind: "tight",
    cell: ({ outcome }) =>
      outcome === "pending" || outcome === "skipped" ? <Badge>{outcome}</Badge> : <OutcomeBadge outcome={outcome} />,
  },
];

function Trace({ run: { plan_id, status, error } }: { run: Summary }): VNode {
  const trace = useRead<{ trace: Entry[] }>(TOOL, { action: "trace", plan_id }, { everyMs: 1000 });
  const cancel = useAction(TOOL);
  return (
    <div class="stack opened">
      {error && (
        <Notice tone="bad">
          <Prose>{error}</Prose>
        </Notice>
      )}
      {status === "running" && (
        <button type="button" onClick={() => cancel.run({ action: "cancel", plan_id })}>
          Cancel the rest of this run
        </button>
      )}
      <ActionResult of={cancel.result} />
      <div class="steps">
        <Reading of={trace}>{(found) => <Table label="Trace" columns={COLUMNS} rows={found.trace} />}</Reading>
      </div>
    </div>
  );
}

export function Runs(): VNode {
  const [open, setOpen] = useKept("run", "");
  const listing = useRead<{ runs: Summary[] }>(TOOL, { action: "list" }, { everyMs: 2000 });
  return (
    <Panel title="Runs" note={`The latest ${LISTED}, the assistant's too. Choose one for its trace.`}>
      <Reading of={listing}>
        {({ runs }) =>
          runs.length === 0 ? (
            <Empty>No plan has run yet.</Empty>
          ) : (
            <ul class="choices">
              {runs.slice(0, LISTED).map((run) => {
                const { plan_id, status, started_at, commands_total } = run;
                return (
                  <li key={plan_id}>
                    <button
                      type="button"
                      aria-pressed={plan_id === open}
                      onClick={() => setOpen(plan_id === open ? "" : plan_id)}
                    >
                      <span>
                        {titleOf(run)}
                        <small>
                          {[started_at && dateAndTime(started_at), counted(commands_total, "command"), plan_id]
                            .filter(Boolean)
                            .join(" · ")}
                        </small>
                      </span>
                      <Badge tone={TONES[status]}>{status}</Badge>
                    </button>
                    {plan_id === open && <Trace run={run} />}
                  </li>
                );
              })}
            </ul>
          )
        }
      </Reading>
    </Panel>
  );
}
