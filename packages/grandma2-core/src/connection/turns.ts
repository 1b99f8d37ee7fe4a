/** Gives out one turn at a time, in the order of asking. */
export class Turns {
  #last: Promise<void> = Promise.resolve();

  /** Resolves, when the turn comes, to the function that ends it. */
  take(): Promise<() => void> {
    const previous = this.#last;
    return new Promise((grant) => {
      this.#last = new Promise((end) => void previous.then(() => grant(end)));
    });
  }
}
