import type { ControlRef, ControlValue, QrcRequest } from "@cuewire/qrc";
import type { Effect, PlannedCommand, StepResult } from "@cuewire/safety-core";
import { type ControlState, labelOf } from "../controls.js";
import type { CoreIdentity, CoreReader } from "../core/reader.js";

/** One control's part in a command. It has a `value` or a `position`. */
export interface ControlWrite {
  before: ControlState;
  value?: ControlValue;
  position?: number;
  /** Seconds. */
  ramp?: number | undefined;
  isRelative?: boolean;
}

/** What a command does to a level, in dB. `to` is undefined where that cannot be worked out. */
export interface LevelChange {
  control: ControlRef;
  from: number | undefined;
  to: number | undefined;
  /** The most that an unknown `to` can be. */
  atMost?: number | undefined;
  /** The command may not reach this control at all. */
  isUnsure?: boolean;
}

export interface QsysCommand extends PlannedCommand {
  request: QrcRequest;
  /** The reader's epoch when planning began. A command from an earlier one is not sent. */
  epoch: number;
  /** What venue rules are matched against. */
  touches: readonly ControlRef[];
  /** Controls that it may act on as well. */
  mayTouch?: readonly ControlRef[];
  /** A component in which it may touch any control. */
  unsureIn?: string | undefined;
  levels: readonly LevelChange[];
  /** What to read back. */
  writes: readonly ControlWrite[];
}

export interface QsysPlan {
  commands: QsysCommand[];
  preview: object;
  conclude(steps: readonly StepResult[]): Partial<StepResult> | Promise<Partial<StepResult>>;
  /** A long wait after a success, which need not hold up other writes. */
  follow?(steps: readonly StepResult[]): Promise<Partial<StepResult>>;
}

/** The Core that a plan is for, taken before anything is read for it. */
export interface Origin {
  core: CoreIdentity;
  epoch: number;
}

export async function originOf(reader: CoreReader): Promise<Origin> {
  return { core: await reader.identity(), epoch: reader.epoch };
}

export const requestText = ({ method, params }: QrcRequest): string => `${method} ${JSON.stringify(params)}`;

export function commandFor(
  { epoch }: Origin,
  request: QrcRequest,
  effect: Effect,
  touches: readonly ControlRef[],
): QsysCommand {
  const targets = touches.map(labelOf);
  return { text: requestText(request), effect, targets, request, epoch, touches, levels: [], writes: [] };
}

/** A plan of one command that cannot be read back. */
export function simplePlan({ core }: Origin, command: QsysCommand, details: object): QsysPlan {
  const data = { core, ...details };
  return { commands: [command], preview: data, conclude: ([step]) => ({ data: { ...data, ...Object(step?.data) } }) };
}
