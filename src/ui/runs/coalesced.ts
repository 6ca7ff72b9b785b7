/**
 * Runs `work` now, and at most once per `gapMs` after that for any number of further calls. The
 * promise resolves when a run that began after the call has ended.
 */
export function coalesced(
  gapMs: () => number,
  work: () => Promise<void> | void,
): () => Promise<void> {
  let free: Promise<unknown> = Promise.resolve();
  let next: Promise<void> | undefined;
  const rest = (): Promise<void> => new Promise((resolve) => setTimeout(resolve, gapMs()));
  return () => {
    if (next) return next;
    const run = (next = free.then(() => {
      next = undefined;
      return work();
    }));
    free = run.then(rest, rest);
    return run;
  };
}
