import type { ComponentChildren, VNode } from "preact";
import type { Tone } from "./badge.js";
import { Icon } from "./icon.js";

interface HeadlineProps {
  tone: Tone;
  title: string;
  children?: ComponentChildren;
}

/** A verdict that can be read from across the booth. */
export const Headline = ({ tone, title, children }: HeadlineProps): VNode => (
  <div class={`headline ${tone}`}>
    <Icon name={tone} />
    <div>
      <strong role="status">{title}</strong>
      {children && <p>{children}</p>}
    </div>
  </div>
);
