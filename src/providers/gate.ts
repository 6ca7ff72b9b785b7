import type { Clock } from './clock';

export interface Slot {
  /** The server answered in good order. */
  succeeded(): void;
  /** The server is overloaded. Nobody sends for `holdMs`; returns what that adds to the wait. */
  slowDown(holdMs?: number): number;
  leave(): void;
}

/**
 * Lets requests through in the order they came. The number under way halves when the server pushes
 * back, and grows by one after each full round of replies.
 */
export class Gate {
  limit: number;
  private active = 0;
  private repliesThisRound = 0;
  /** A burst of refusals to requests that were sent together halves the limit only once. */
  private slowdowns = 0;
  private heldUntilMs = -Infinity;
  private readonly queue = new Set<() => void>();

  constructor(
    private readonly maximum: number,
    private readonly clock: Clock,
  ) {
    this.limit = maximum;
  }

  /** Resolves to null if `signal` aborts first. */
  async enter(signal: AbortSignal): Promise<Slot | null> {
    if (!(await this.takeTurn(signal))) return null;
    for (let untilMs: number | undefined; untilMs !== this.heldUntilMs;) {
      untilMs = this.heldUntilMs;
      if (untilMs > this.clock.now()) await this.clock.sleep(untilMs - this.clock.now(), signal);
    }
    const slot = this.slot();
    if (!signal.aborted) return slot;
    slot.leave();
    return null;
  }

  isHeld(): boolean {
    return this.heldUntilMs > this.clock.now();
  }

  private takeTurn(signal: AbortSignal): Promise<boolean> {
    return new Promise((resolve) => {
      if (signal.aborted) return resolve(false);
      const admit = (): void => {
        signal.removeEventListener('abort', giveUp);
        resolve(true);
      };
      const giveUp = (): void => {
        this.queue.delete(admit);
        resolve(false);
      };
      signal.addEventListener('abort', giveUp, { once: true });
      this.queue.add(admit);
      this.admitWaiting();
    });
  }

  private admitWaiting(): void {
    for (const admit of this.queue) {
      if (this.active >= this.limit) return;
      this.queue.delete(admit);
      this.active += 1;
      admit();
    }
  }

  private halve(): void {
    this.slowdowns += 1;
    this.repliesThisRound = 0;
    this.limit = Math.max(1, Math.floor(this.limit / 2));
  }

  private slot(): Slot {
    const slowdownsAtEntry = this.slowdowns;
    return {
      succeeded: () => {
        if (slowdownsAtEntry !== this.slowdowns || ++this.repliesThisRound < this.limit) return;
        this.repliesThisRound = 0;
        this.limit = Math.min(this.maximum, this.limit + 1);
      },
      slowDown: (holdMs = 0) => {
        const nowMs = this.clock.now();
        const beforeMs = Math.max(this.heldUntilMs, nowMs);
        this.heldUntilMs = Math.max(beforeMs, nowMs + holdMs);
        if (slowdownsAtEntry === this.slowdowns) this.halve();
        return this.heldUntilMs - beforeMs;
      },
      leave: () => {
        this.active -= 1;
        this.admitWaiting();
      },
    };
  }
}
