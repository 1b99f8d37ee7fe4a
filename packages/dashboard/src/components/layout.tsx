import type { ComponentChildren, VNode } from "preact";
import type { Tone } from "./badge.js";
import { Icon } from "./icon.js";

interface PanelProps {
  title: string;
  note?: ComponentChildren;
  controls?: ComponentChildren;
  children: ComponentChildren;
}

export const Panel = ({ title, note, controls, children }: PanelProps): VNode => (
  <section class="panel" aria-label={title}>
    <div class="panel-head">
      <div>
        <h2>{title}</h2>
        {note && <p class="muted">{note}</p>}
      </div>
      {controls && <div class="row">{controls}</div>}
    </div>
    {children}
  </section>
);

export const Notice = ({ tone, children }: { tone: Tone; children: ComponentChildren }): VNode => (
  <div class={`notice ${tone}`} role={tone === "bad" ? "alert" : "status"}>
    <Icon name={tone} />
    <div>{children}</div>
  </div>
);

export const Empty = ({ children }: { children: ComponentChildren }): VNode => <p class="empty">{children}</p>;

/** Labelled values. One that is undefined is left out. */
export const Facts = ({ of }: { of: Record<string, ComponentChildren> }): VNode => (
  <dl class="facts">
    {Object.entries(of).map(
      ([label, value]) =>
        value !== undefined && (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ),
    )}
  </dl>
);
