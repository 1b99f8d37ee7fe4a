import { counted, Headline } from "@cuewire/dashboard";
import type { ShowReport } from "@cuewire/grandma2-core";
import type { VNode } from "preact";

const LISTED = 50;

/** What `ma2_check_show` found. `passed` is said only when it examined something and saw all of it. */
export function Report({ of: { result, checks, findings }, passed }: { of: ShowReport; passed: string }): VNode {
  const notes = [...new Set(checks.flatMap(({ note }) => note ?? []))].join(" ");
  const title =
    findings.length > 0 ? counted(findings.length, "problem") : result === "passed" ? passed : "Not fully checked";
  return (
    <>
      <Headline tone={({ passed: "good", incomplete: "warn", failed: "bad" } as const)[result]} title={title}>
        {notes}
      </Headline>
      <ul class="findings">
        {findings.slice(0, LISTED).map(({ message }, index) => (
          <li key={index}>{message}</li>
        ))}
      </ul>
      {findings.length > LISTED && <p class="muted">The first {LISTED} are listed.</p>}
    </>
  );
}
