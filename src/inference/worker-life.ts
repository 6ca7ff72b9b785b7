// A worker can end, or drop a promise, with no event on the page, which would then wait for ever.
import { expose } from 'comlink';

/** In a worker: exposes its functions, and makes both of those faults known to `watched`. */
export function exposeWatched(api: object): void {
  expose(api);
  addEventListener('unhandledrejection', ({ reason }) => reportError(reason));
  // The browser frees this lock when the worker ends, whatever ended it.
  const lifeLock = `throughline-worker-${Math.random()}`;
  void navigator.locks
    ?.request(lifeLock, () => new Promise(() => postMessage({ lifeLock })))
    .catch(() => {});
}

/** Gives the worker an `error` event if it ends, as if it had thrown. */
export function watched(worker: Worker): Worker {
  worker.addEventListener('message', ({ data }) => {
    if (!data?.lifeLock) return;
    const report = (): boolean =>
      worker.dispatchEvent(new ErrorEvent('error', { message: 'the browser ended it' }));
    void navigator.locks.request(data.lifeLock, report);
  });
  return worker;
}
