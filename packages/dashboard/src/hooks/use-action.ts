import { useRef, useState } from "preact/hooks";
import { ask, Refused } from "../api.js";
import type { Result } from "../protocol.js";

const NO_ANSWER: Result<never> = {
  ok: false,
  outcome: "unknown",
  error: "The dashboard's server did not answer, so this may or may not have happened. Check at the console.",
};

export interface Action<Data> {
  busy: boolean;
  /** Of the latest call, once it has ended. */
  result: Result<Data> | undefined;
  /** Makes the call once, and never again by itself. */
  run(args?: object): Promise<Result<Data>>;
  clear(): void;
}

/** A tool call that a person starts. */
export function useAction<Data>(tool: string): Action<Data> {
  const [{ busy, result }, setProgress] = useState<{ busy: boolean; result?: Result<Data> }>({ busy: false });
  const latest = useRef(0);
  return {
    busy,
    result,
    async run(args = {}) {
      const call = ++latest.current;
      setProgress({ busy: true });
      const ended = await ask<Result<Data>>("call", { tool, args }).catch((error: unknown) =>
        error instanceof Refused ? { ok: false, error: error.message } : NO_ANSWER,
      );
      if (call === latest.current) setProgress({ busy: false, result: ended });
      return ended;
    },
    clear() {
      latest.current += 1;
      setProgress({ busy: false });
    },
  };
}
