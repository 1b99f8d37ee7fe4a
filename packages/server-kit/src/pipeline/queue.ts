export type Release = () => void;

/** Gives writes their turns in order of arrival. */
export class WriteQueue {
  #busy = false;
  readonly #waiting = new Set<() => void>();

  /** Resolves to undefined, having left the queue, when the signal aborts or `maxWaitMs` passes first. */
  turn(signal: AbortSignal, maxWaitMs?: number): Promise<Release | undefined> {
    if (signal.aborted) return Promise.resolve(undefined);
    if (!this.#busy) {
      this.#busy = true;
      return Promise.resolve(this.#release);
    }
    return new Promise((resolve) => {
      const settle = (release: Release | undefined): void => {
        clearTimeout(timer);
        signal.removeEventListener("abort", giveUp);
        this.#waiting.delete(start);
        resolve(release);
      };
      const start = (): void => settle(this.#release);
      const giveUp = (): void => settle(undefined);
      const timer = maxWaitMs === undefined ? undefined : setTimeout(giveUp, maxWaitMs);
      signal.addEventListener("abort", giveUp);
      this.#waiting.add(start);
    });
  }

  readonly #release: Release = () => {
    const [next] = this.#waiting;
    if (next) next();
    else this.#busy = false;
  };
}
