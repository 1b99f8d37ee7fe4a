import type { VNode } from "preact";

/** What QRC could not show, so that an all-clear is not read as more than it is. */
export const NotSeen = ({ of }: { of: readonly string[] }): VNode => (
  <p class="muted">
    <strong>Not seen.</strong> {of.join(" ")}
  </p>
);
