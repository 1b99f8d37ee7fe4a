import { uniformInt } from "pure-rand/distribution/uniformInt";
import { mersenne } from "pure-rand/generator/mersenne";

export type Weighted<Item> = readonly (readonly [weight: number, item: Item])[];

export class Random {
  readonly #generator: ReturnType<typeof mersenne>;

  constructor(seed: number) {
    this.#generator = mersenne(seed);
  }

  /** Both ends are included. */
  int(least: number, most: number): number {
    return uniformInt(this.#generator, least, most);
  }

  chance(percent: number): boolean {
    return this.int(1, 100) <= percent;
  }

  /** Every item, as many times as its weight, in a random order. */
  shuffled<Item>(choices: Weighted<Item>): Item[] {
    const deck: Item[] = [];
    for (const [weight, item] of choices) {
      for (let copy = 0; copy < weight; copy++) deck.splice(this.int(0, deck.length), 0, item);
    }
    return deck;
  }

  /** Deals one shuffled deck after another, so that even a short run meets every item. */
  *deal<Item>(choices: Weighted<Item>): Generator<Item, never> {
    for (;;) yield* this.shuffled(choices);
  }

  /** A stream of its own, so that draws which depend on timing leave this one as it was. */
  fork(): Random {
    return new Random(this.int(0, 2 ** 31 - 1));
  }
}
