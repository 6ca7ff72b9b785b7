export interface Clock {
  /** Wall time in milliseconds. It must go on while the machine sleeps, as `Date.now` does. */
  now(): number;
  /** Resolves after `durationMs`, or at once when `signal` aborts. It never rejects. */
  sleep(durationMs: number, signal?: AbortSignal): Promise<void>;
}

/** Browsers slow these timers in a hidden tab, so the page passes a clock run by a worker. */
export const systemClock: Clock = {
  now: () => Date.now(),
  sleep: (durationMs, signal) =>
    new Promise((resolve) => {
      if (signal?.aborted) return resolve();
      const wake = (): void => {
        clearTimeout(timer);
        signal?.removeEventListener('abort', wake);
        resolve();
      };
      const timer = setTimeout(wake, durationMs);
      signal?.addEventListener('abort', wake);
    }),
};
