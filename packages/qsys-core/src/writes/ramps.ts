import { type ControlState, keyOf } from "../controls.js";
import type { ControlWrite } from "./command.js";

/** The deltas that are still ramping, so that a second "down 3 dB" adds to the first and does not cut it short. */
export class DeltaRamps {
  readonly #ramps = new Map<string, { from: number; to: number; endsAt: number }>();

  record(writes: readonly ControlWrite[]): void {
    for (const { before, value, ramp, isRelative } of writes) {
      const { ValueMin = -Infinity, ValueMax = Infinity } = before;
      const to = Math.min(ValueMax, Math.max(ValueMin, Number(value)));
      if (!isRelative || !ramp) this.#ramps.delete(keyOf(before));
      else this.#ramps.set(keyOf(before), { from: Number(before.Value), to, endsAt: Date.now() + ramp * 1000 });
    }
  }

  /** Where the control is heading, unless somebody has moved it off that path. */
  targetOf(control: ControlState): number | undefined {
    const ramp = this.#ramps.get(keyOf(control));
    if (!ramp || Date.now() > ramp.endsAt) return undefined;
    const now = Number(control.Value);
    return (now - ramp.from) * (ramp.to - now) >= 0 ? ramp.to : undefined;
  }

  forget(): void {
    this.#ramps.clear();
  }
}
