import { Badge, type Column, counted, Notice, Prose, Table } from "@cuewire/dashboard";
import type { Simulation } from "@cuewire/pangolint-core";
import type { VNode } from "preact";

const LANES = 8;

type Entry = Simulation["trace"][number];
type Value = Entry["args"][number];
type Write = { atMs: number; value: Value };

const seconds = (ms: number): string => `${(ms / 1000).toLocaleString(undefined, { maximumFractionDigits: 3 })} s`;

function shown(value: Value): string {
  if (typeof value === "number") return String(Number(value.toFixed(4)));
  return value === null ? "unknown" : JSON.stringify(value);
}

const COLUMNS: Column<Entry>[] = [
  { title: "Time", kind: "number", cell: ({ atMs }) => seconds(atMs) },
  { title: "Line", kind: "number", cell: ({ line }) => <span class="muted">{line}</span> },
  {
    title: "Command",
    cell: ({ command, args }) => (
      <code>{command === "=" ? "(assignment)" : `${command} ${args.map(shown).join(", ")}`}</code>
    ),
  },
  {
    title: "Sets",
    cell: ({ writes }) => (
      <span class="muted">{writes.map(({ path, value }) => `${path} = ${shown(value)}`).join(", ")}</span>
    ),
  },
];

function writesByPath(trace: readonly Entry[]): [string, Write[]][] {
  const paths = new Map<string, Write[]>();
  for (const { atMs, writes } of trace) {
    for (const { path, value } of writes) paths.set(path, [...(paths.get(path) ?? []), { atMs, value }]);
  }
  return [...paths];
}

/** One property over time: a tick for each write, and a step for each value that is a number. */
function Lane({ path, writes, spanMs }: { path: string; writes: Write[]; spanMs: number }): VNode {
  const numbers = writes.flatMap(({ value }) => (typeof value === "number" ? value : []));
  const [low, high] = [Math.min(...numbers), Math.max(...numbers)];
  const [floor, ceiling] = [Math.min(low, 0), Math.max(high, 0)];
  const x = (atMs: number): number => (atMs / spanMs) * 96 + 1;
  const steps = writes.map(({ atMs, value }, index) => {
    if (typeof value !== "number") return "";
    const y = 17 - ((value - floor) / (ceiling - floor || 1)) * 15;
    const next = writes[index + 1];
    return `${typeof writes[index - 1]?.value === "number" ? "L" : "M"}${x(atMs)} ${y}H${next ? x(next.atMs) : 100}`;
  });
  return (
    <li>
      <span>
        {path}
        <small>{low < high ? `${shown(low)} to ${shown(high)}` : shown(writes.at(-1)?.value ?? null)}</small>
      </span>
      <svg viewBox="0 0 100 22" preserveAspectRatio="none" aria-hidden="true">
        <path class="ticks" d={writes.map(({ atMs }) => `M${x(atMs)} 19.5v2.5`).join("")} />
        <path d={steps.join("")} />
      </svg>
    </li>
  );
}

export function Timeline({ of }: { of: Simulation }): VNode {
  const { ended, elapsedMs, steps, trace, traceOmitted, hazards, assumed } = of;
  const spanMs = traceOmitted > 0 ? (trace.at(-1)?.atMs ?? 0) : elapsedMs;
  const lanes = writesByPath(trace);
  const assumptions = Object.entries(assumed).map(([path, value]) => `${path} = ${value}`);
  const finished = ended.reason === "finished";
  return (
    <>
      <div class="row">
        <Badge tone={finished ? "good" : ended.reason === "error" ? "bad" : "warn"}>
          {finished ? "Runs to its end" : `Stops at line ${ended.line}`}
        </Badge>
        <span>
          {seconds(elapsedMs)}, {counted(steps, "statement")}. {!finished && <Prose>{ended.message}</Prose>}
        </span>
      </div>
      {hazards.map(({ code, line, atMs, message }, index) => (
        <Notice key={index} tone={code === "laser-enabled" || code === "destructive" ? "bad" : "warn"}>
          <strong>
            Line {line}, at {seconds(atMs)}.
          </strong>{" "}
          <Prose>{message}</Prose>
        </Notice>
      ))}
      {lanes.length > 0 && spanMs > 0 && (
        <ul class="lanes">
          {lanes.slice(0, LANES).map(([path, writes]) => (
            <Lane key={path} path={path} writes={writes} spanMs={spanMs} />
          ))}
          <li>
            <small>{lanes.length > LANES && `and ${lanes.length - LANES} more`}</small>
            <small class="axis">
              <span>0</span>
              <span>{seconds(spanMs / 2)}</span>
              <span>{seconds(spanMs)}</span>
            </small>
          </li>
        </ul>
      )}
      {assumptions.length > 0 && <p class="muted">Assumed at the start: {assumptions.join(", ")}.</p>}
      {traceOmitted > 0 && (
        <p class="muted">{counted(traceOmitted, "later command is", "later commands are")} not shown.</p>
      )}
      <Table label="Trace" columns={COLUMNS} rows={trace} empty="It runs no command." />
    </>
  );
}
