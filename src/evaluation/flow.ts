/** Until a request has been loaded, and it is known how many of its size may go together. */
const FIRST_LIMIT = 4;

/** Places that several calls of `each` share. Earlier calls get them first. */
export interface Pool {
  busy: number;
  size(): number;
}

/** Keeps as much work open as one model's requests need, by the limit that its `ask` reports. */
export class Flow {
  limit: number;
  /** Hears of each change to the limit. */
  onChange?: () => void;
  private readonly pumps = new Set<() => void>();

  /** A number is the limit throughout. */
  constructor(private readonly concurrency: number | null) {
    this.limit = concurrency ?? FIRST_LIMIT;
  }

  readonly onLimit = (limit: number): void => {
    if (this.concurrency !== null || limit === this.limit) return;
    this.limit = limit;
    this.pump();
    this.onChange?.();
  };

  /**
   * How many videos or clips to have open. Each holds its frames, and must have its turn before the
   * provider's cache forgets it. A few more than the requests need are decoding meanwhile.
   */
  footageLanes(questionsOnEach: number): number {
    const { limit } = this;
    if (this.concurrency !== null) return limit + 1;
    // Half of its time, only its first question is under way.
    return Math.min(limit, Math.ceil((2 * limit) / questionsOnEach)) + Math.ceil(limit / 4);
  }

  /** Works through the items in order, at most `lanes()` at a time. */
  each<Item>(
    items: readonly Item[],
    lanes: () => number,
    work: (item: Item) => Promise<unknown>,
    pool: Pool = { busy: 0, size: () => Infinity },
  ): Promise<void> {
    let [next, open] = [0, 0];
    return new Promise((resolve, reject) => {
      const leave = (): void => {
        open -= 1;
        pool.busy -= 1;
        if (!open && next === items.length) resolve();
        this.pump();
      };
      const pump = (): void => {
        while (next < items.length && open < lanes() && pool.busy < pool.size()) {
          open += 1;
          pool.busy += 1;
          void work(items[next++]!).catch(reject).then(leave);
        }
        if (next === items.length) this.pumps.delete(pump);
      };
      if (!items.length) return resolve();
      this.pumps.add(pump);
      pump();
    });
  }

  /** Starts whatever now has a place. */
  pump(): void {
    for (const pump of this.pumps) pump();
  }
}
