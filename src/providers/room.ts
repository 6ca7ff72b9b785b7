import type { Clock } from './clock';

/** Where a store keeps its data. */
export interface Space {
  /** Writes these bytes and takes them away again. */
  tryWrite(bytes: Uint8Array): Promise<void>;
  isFull(error: unknown): boolean;
  /** What to tell the person while it is full. */
  advice: string;
  /** How long to wait for room. */
  patienceMs: number;
  /** Hears when writes begin and cease to wait, and how many of them are replies. */
  onShortage?(shortage: Shortage | undefined): void;
}

export interface Shortage {
  heldReplies: number;
}

export interface Waiter {
  clock: Clock;
  /** Ends the wait. The write then fails with its last error. */
  signal?: AbortSignal;
  onWait?(message: string): void;
  holdsReply?: boolean;
}

const MB = 1024 * 1024;
const SMALLEST_TRIAL_BYTES = MB;
const LARGEST_TRIAL_BYTES = 32 * MB;
/** Other tabs and programs fill the same space. */
const TRIAL_HOLDS_MS = 10_000;
const POLL_MS = 2000;

/**
 * Knows whether a store has room, and lets writes wait for it. Only a real write can tell: Chromium
 * reports 10 GB free whatever its quota, and a disk's free space says nothing of a user's quota.
 */
export class Room {
  private trial?: { done: Promise<void>; sizeBytes: number; usedBytes: number; untilMs: number };
  private readonly waiters = new Set<Waiter>();
  /** Those that hold a reply, from before their first try. */
  private readonly holders = new Set<Waiter>();

  constructor(private readonly space: Space) {}

  /** Rejects unless `neededBytes` fit. One trial, of twice that, serves many calls. */
  check(neededBytes: number, clock: Clock): Promise<void> {
    const sizeBytes = Math.min(2 * neededBytes + SMALLEST_TRIAL_BYTES, LARGEST_TRIAL_BYTES);
    const last = this.trial;
    if (last && clock.now() < last.untilMs && last.sizeBytes - last.usedBytes >= sizeBytes / 2) {
      return last.done;
    }
    const done = this.space.tryWrite(noise(sizeBytes)).catch((error: unknown) => {
      trial.untilMs = clock.now() + POLL_MS / 2;
      throw error;
    });
    const trial = { done, sizeBytes, usedBytes: 0, untilMs: clock.now() + TRIAL_HOLDS_MS };
    this.trial = trial;
    return done;
  }

  use(bytes: number): void {
    if (this.trial) this.trial.usedBytes += bytes;
  }

  /** Tries `write` again for as long as it fails for lack of room. */
  async write<T>(write: () => Promise<T>, waiter: Waiter): Promise<T> {
    const own = { ...waiter };
    if (own.holdsReply) this.holders.add(own);
    try {
      for (let waitedMs = 0; ; waitedMs += POLL_MS) {
        try {
          return await write();
        } catch (error) {
          if (!this.space.isFull(error) || waitedMs >= this.space.patienceMs) throw error;
          await this.wait(own);
          if (own.signal?.aborted) throw error;
        }
      }
    } finally {
      this.holders.delete(own);
      if (this.waiters.delete(own)) this.report();
    }
  }

  /** For a process that is about to end, and would take the replies that it holds with it. */
  async drained(clock: Clock, signal: AbortSignal): Promise<void> {
    while (this.holders.size && !signal.aborted) await clock.sleep(POLL_MS / 10, signal);
  }

  private async wait(waiter: Waiter): Promise<void> {
    // A trial that had found room is out of date, and one that had not may stand.
    const last = this.trial;
    void last?.done.then(
      () => (last.untilMs = -Infinity),
      () => undefined,
    );
    this.waiters.add(waiter);
    this.report();
    waiter.onWait?.(this.space.advice);
    await waiter.clock.sleep(POLL_MS, waiter.signal);
  }

  private report(): void {
    const heldReplies = this.holders.size;
    this.space.onShortage?.(this.waiters.size ? { heldReplies } : undefined);
  }
}

/** Browsers and some disks compress what they store, so zeros would prove nothing. */
function noise(sizeBytes: number): Uint8Array {
  const MOST_AT_ONCE = 65_536;
  const bytes = new Uint8Array(sizeBytes);
  for (let at = 0; at < sizeBytes; at += MOST_AT_ONCE) {
    crypto.getRandomValues(bytes.subarray(at, at + MOST_AT_ONCE));
  }
  return bytes;
}
