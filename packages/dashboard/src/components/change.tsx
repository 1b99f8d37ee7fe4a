import type { VNode } from "preact";

const shown = (value: unknown): string =>
  value === null || value === undefined || value === "" ? "(none)" : String(value);

export const Change = ({ from, to }: { from: unknown; to: unknown }): VNode => (
  <>
    <span class="muted">{shown(from)}</span> → <strong>{shown(to)}</strong>
  </>
);
