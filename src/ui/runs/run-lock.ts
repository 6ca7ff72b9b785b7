const lockName = (runId: string): string => `throughline run ${runId}`;

/** Does paid work for a run unless another tab is at it. Resolves to whether it did. */
export async function withRunLock(runId: string, work: () => Promise<void>): Promise<boolean> {
  const warn = (event: BeforeUnloadEvent): void => event.preventDefault();
  // Holding a lock also keeps the browser from freezing or discarding a hidden tab.
  return await navigator.locks.request(lockName(runId), { ifAvailable: true }, async (lock) => {
    if (!lock) return false;
    addEventListener('beforeunload', warn);
    try {
      await work();
    } finally {
      removeEventListener('beforeunload', warn);
    }
    return true;
  });
}

export async function isRunLocked(runId: string): Promise<boolean> {
  const { held = [] } = await navigator.locks.query();
  return held.some(({ name, mode }) => name === lockName(runId) && mode === 'exclusive');
}

/** Resolves when the tab that holds the lock ends its work, closes or crashes. */
export async function whenRunUnlocked(runId: string): Promise<void> {
  await navigator.locks.request(lockName(runId), { mode: 'shared' }, () => {});
}
