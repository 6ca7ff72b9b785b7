/** Aborts when the first of those that are given does. */
export const anySignal = (...signals: (AbortSignal | undefined)[]): AbortSignal =>
  AbortSignal.any(signals.filter((signal) => !!signal));

/** Stops waiting for `work`, which goes on, and rejects with the signal's reason. */
export function unlessAborted<Result>(work: Promise<Result>, signal: AbortSignal): Promise<Result> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal.reason);
    if (signal.aborted) abort();
    signal.addEventListener('abort', abort);
    work.then(resolve, reject).finally(() => signal.removeEventListener('abort', abort));
  });
}

/** The same, where stopping is no fault: null means that `stop` aborted first. */
export const unlessStopped = <Result>(
  work: Promise<Result>,
  stop: AbortSignal,
): Promise<Result | null> =>
  unlessAborted(work, stop).catch((error) =>
    stop.aborted && error === stop.reason ? null : Promise.reject(error),
  );

const TICK_MS = 10_000;
/** Far above the longest honest silence, which is unpacking a large zip entry up to a late frame. */
const STALL_MINUTES = 5;

/**
 * Rejects if `work` stops calling `advance`, since a decoder can hang without an error. It counts
 * ticks and reads no clock, so that a machine's sleep is no stall.
 */
export function unlessStalled(work: (advance: () => void) => Promise<void>): Promise<void> {
  let timer: ReturnType<typeof setInterval>;
  return new Promise<void>((resolve, reject) => {
    let silentMs = 0;
    timer = setInterval(() => {
      silentMs += TICK_MS;
      if (silentMs < STALL_MINUTES * 60_000) return;
      reject(new Error(`the decoder did nothing for ${STALL_MINUTES} minutes`));
    }, TICK_MS);
    work(() => (silentMs = 0)).then(resolve, reject);
  }).finally(() => clearInterval(timer));
}
