import { EventEmitter } from "node:events";
import type { PageStatus } from "@cuewire/qrc";

const KEPT_PAGES = 20;

/** The pages submitted on the present connection, each with the last status that the Core pushed. */
export class Pages extends EventEmitter<{ change: [] }> {
  readonly #own = new Map<number, PageStatus | undefined>();
  /** A page's first statuses can arrive before the reply that gives its id. */
  #early: Map<number, PageStatus> | undefined;

  has(id: number): boolean {
    return this.#own.has(id);
  }

  statusOf(id: number): PageStatus | undefined {
    return this.#own.get(id);
  }

  list(): Partial<PageStatus>[] {
    return [...this.#own].map(([PageID, status]) => status ?? { PageID });
  }

  async track(submit: () => Promise<{ PageID: number }>): Promise<{ PageID: number }> {
    const early = new Map<number, PageStatus>();
    this.#early = early;
    try {
      const { PageID } = await submit();
      this.#own.set(PageID, early.get(PageID));
      const ended = [...this.#own].find(([id, status]) => id !== PageID && status?.State === "done");
      if (ended && this.#own.size > KEPT_PAGES) this.#own.delete(ended[0]);
      return { PageID };
    } finally {
      this.#early = undefined;
    }
  }

  update(status: PageStatus): void {
    this.#early?.set(status.PageID, status);
    if (this.#own.has(status.PageID)) this.#own.set(status.PageID, status);
    this.emit("change");
  }

  /** Statuses end with the connection, and a Core that restarted may use the same ids again. */
  forget(): void {
    this.#own.clear();
    this.emit("change");
  }
}
