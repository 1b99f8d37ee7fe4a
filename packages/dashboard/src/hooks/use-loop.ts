import { useCallback, useEffect, useState } from "preact/hooks";

/** Resolves to the wait before the next round, or to undefined to end. `isCurrent` turns false when `key` changes. */
type Round = (isCurrent: () => boolean) => Promise<number | undefined>;

/** Repeats `round`, never two at once, from the start whenever `key` changes. Returns what starts it afresh. */
export function useLoop(key: string, round: Round): () => void {
  const [restarts, setRestarts] = useState(0);
  const restart = useCallback(() => setRestarts((count) => count + 1), []);
  useEffect(() => {
    let current = true;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const run = async (): Promise<void> => {
      timer = undefined;
      const waitMs = await round(() => current);
      if (current && waitMs !== undefined) timer = setTimeout(run, waitMs);
    };
    // A browser slows the timers of a hidden tab to one a minute.
    const wake = (): void => {
      if (document.hidden || timer === undefined) return;
      clearTimeout(timer);
      void run();
    };
    document.addEventListener("visibilitychange", wake);
    void run();
    return () => {
      current = false;
      clearTimeout(timer);
      document.removeEventListener("visibilitychange", wake);
    };
  }, [key, restarts]);
  return restart;
}
