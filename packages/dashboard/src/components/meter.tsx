import type { VNode } from "preact";
import type { Tone } from "./badge.js";

/** A bar filled to `fraction`, from 0 to 1. It only pictures a figure that stands beside it. */
export const Meter = ({ fraction, tone = "info" }: { fraction: number; tone?: Tone }): VNode => (
  <span class={`meter ${tone}`} aria-hidden="true">
    <span style={{ width: `${Math.max(0, Math.min(1, fraction)) * 100}%` }} />
  </span>
);
