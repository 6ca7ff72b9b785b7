import { wrap, type Remote } from 'comlink';
import { anySignal, unlessAborted } from './cancelling';
import { oneAtATime } from './in-lanes';
import { watched } from './worker-life';

const NO_WORKERS =
  'This browser cannot run background tasks. Use a current Chrome, Edge, Firefox or Safari.';

export interface WorkerBridge<Api> {
  /**
   * Runs `task` once the earlier calls have ended. Calls take turns, so aborting one, which ends
   * the worker if that call has begun, never harms another.
   */
  call<Result>(task: (api: Remote<Api>) => Promise<Result>, signal?: AbortSignal): Promise<Result>;
  /** Ends the worker and rejects the calls made so far. A later call starts a new worker. */
  close(): void;
}

export interface BridgeOptions {
  /** Replace the worker after a call throws, for libraries that one error leaves unusable. */
  restartAfterError?: boolean;
}

/** The worker itself failed, so the same call may well succeed in a new one. */
export class WorkerCrash extends Error {}

interface Running<Api> {
  api: Remote<Api>;
  /** Aborts, with the cause as its reason, once the worker has been ended. */
  ended: AbortSignal;
  end(reason: unknown): void;
}

/**
 * `startWorker` runs at the first call, and again after a crash or a cancellation. Write it as
 * `() => new Worker(new URL('…', import.meta.url), { type: 'module' })` so that Vite bundles it.
 * The worker offers its functions with `exposeWatched`.
 */
export function createWorkerBridge<Api>(
  startWorker: () => Worker,
  { restartAfterError = false }: BridgeOptions = {},
): WorkerBridge<Api> {
  let running: Running<Api> | undefined;
  let closing = new AbortController();
  const inTurn = oneAtATime();

  async function run<Result>(
    task: (api: Remote<Api>) => Promise<Result>,
    signal: AbortSignal,
  ): Promise<Result> {
    signal.throwIfAborted();
    if (typeof Worker === 'undefined') throw new Error(NO_WORKERS);
    if (!running || running.ended.aborted) running = connect<Api>(watched(startWorker()));
    const worker = running;
    try {
      return await unlessAborted(task(worker.api), AbortSignal.any([signal, worker.ended]));
    } catch (error) {
      if (signal.aborted || restartAfterError) worker.end(error);
      throw error;
    }
  }

  return {
    call(task, signal) {
      const stop = anySignal(signal, closing.signal);
      return unlessAborted(
        inTurn(() => run(task, stop)),
        stop,
      );
    },
    close() {
      const reason = new DOMException('The background task was cancelled.', 'AbortError');
      closing.abort(reason);
      closing = new AbortController();
      running?.end(reason);
    },
  };
}

function connect<Api>(worker: Worker): Running<Api> {
  const life = new AbortController();
  const end = (reason: unknown): void => {
    worker.terminate();
    life.abort(reason);
  };
  const crashed = (event: Event): void => {
    // The call in progress reports the crash, so it is not also an uncaught error of the page.
    event.preventDefault();
    const cause = event instanceof ErrorEvent ? event.message : 'its code could not be loaded';
    end(new WorkerCrash(`A background task stopped (${cause}). Try again, or reload the page.`));
  };
  worker.addEventListener('error', crashed);
  worker.addEventListener('messageerror', crashed);
  return { api: wrap<Api>(worker), ended: life.signal, end };
}
