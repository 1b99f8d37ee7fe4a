import type { CallResult } from "@cuewire/test-kit/client";

/** Makes one call and prints it. Throws, failing the demo, unless the result has each field of `expected`. */
export type Step = (title: string, tool: string, args: object, expected?: Partial<CallResult>) => Promise<CallResult>;

/** Each file under consoles/ exports one of these as `demo`. Its app is started with `--sim`. */
export interface ConsoleDemo {
  app: string;
  title: string;
  /** The venue file, which is printed first. */
  venue?: string;
  /** `say` prints a remark under the last step. */
  run(step: Step, say: (remark: string) => void): Promise<void>;
}
