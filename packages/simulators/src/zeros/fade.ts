/** Percentages on their way from one state to another, worked out from the clock whenever they are read. */
export class Fade {
  #from: readonly number[];
  #to: readonly number[];
  #startedAt = 0;
  #durationMs = 0;
  #pausedAt: number | undefined;

  constructor(
    initial: readonly number[],
    private readonly now: () => number,
  ) {
    this.#from = initial;
    this.#to = initial;
  }

  get values(): number[] {
    const progress = this.#progress;
    return this.#to.map((to, index) => to * progress + (this.#from[index] ?? 0) * (1 - progress));
  }

  get paused(): boolean {
    return this.#pausedAt !== undefined;
  }

  get running(): boolean {
    return !this.paused && this.#progress < 1;
  }

  start(to: readonly number[], seconds: number): void {
    this.#from = this.values;
    this.#to = to;
    this.#startedAt = this.now();
    this.#durationMs = seconds * 1000;
    this.#pausedAt = undefined;
  }

  pause(): void {
    this.#pausedAt ??= this.now();
  }

  resume(): void {
    this.#startedAt += this.now() - (this.#pausedAt ?? this.now());
    this.#pausedAt = undefined;
  }

  get #progress(): number {
    if (this.#durationMs === 0) return 1;
    return Math.min(((this.#pausedAt ?? this.now()) - this.#startedAt) / this.#durationMs, 1);
  }
}
