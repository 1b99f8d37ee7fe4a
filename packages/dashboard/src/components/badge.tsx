import type { Effect, Outcome } from "@cuewire/safety-core";
import type { ComponentChildren, VNode } from "preact";
import { Icon, type IconName } from "./icon.js";

/** Each has a shape of its own, and always goes with words. */
export type Tone = "good" | "warn" | "bad" | "info" | "plain";

interface BadgeProps {
  tone?: Tone;
  /** Default: the tone's shape, on those that pass a judgement. */
  icon?: IconName | undefined;
  children: ComponentChildren;
}

export function Badge({ tone = "plain", icon, children }: BadgeProps): VNode {
  const shape = icon ?? (tone === "plain" || tone === "info" ? undefined : tone);
  return (
    <span class={`badge ${tone}`}>
      {shape && <Icon name={shape} />}
      {children}
    </span>
  );
}

export const OUTCOME_TONES: Record<Outcome, Tone> = {
  verified: "good",
  acknowledged: "info",
  sent: "info",
  planned: "plain",
  refused: "plain",
  not_sent: "warn",
  needs_approval: "warn",
  awaiting_answer: "warn",
  rejected: "bad",
  mismatch: "bad",
  partial: "bad",
  unknown: "bad",
};

export const EFFECT_TONES: Record<Effect, Tone> = {
  read: "plain",
  stop: "plain",
  live: "info",
  edit: "info",
  destructive: "warn",
  critical: "warn",
};

export const inWords = (code: string): string => code.replaceAll("_", " ");

export const OutcomeBadge = ({ outcome }: { outcome: Outcome }): VNode => (
  <Badge tone={OUTCOME_TONES[outcome]} icon={OUTCOME_TONES[outcome] === "info" ? "sent" : undefined}>
    {inWords(outcome)}
  </Badge>
);

export const EffectBadge = ({ effect }: { effect: Effect }): VNode => (
  <Badge tone={EFFECT_TONES[effect]}>{effect}</Badge>
);
