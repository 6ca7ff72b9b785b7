import type { TimerOrder } from '../../../workers/timer';
import { systemClock, type Clock } from '../../providers/clock';

const sleepers = new Map<number, () => void>();
const worker =
  typeof Worker === 'undefined'
    ? undefined
    : new Worker(new URL('../../../workers/timer.ts', import.meta.url), {
        type: 'module',
      });
if (worker) worker.onmessage = ({ data: id }: MessageEvent<number>) => sleepers.get(id)?.();
const send = (order: TimerOrder): void => worker?.postMessage(order);
let lastId = 0;

/**
 * A hidden tab's timers fire as seldom as once a minute, and a worker's stay on time. The page's
 * own timer runs too, in case the worker could not start.
 */
export const workerClock: Clock = {
  now: systemClock.now,
  async sleep(durationMs, signal) {
    const id = ++lastId;
    const woken = new AbortController();
    sleepers.set(id, () => woken.abort());
    send({ id, durationMs });
    await systemClock.sleep(
      durationMs,
      AbortSignal.any([woken.signal, ...(signal ? [signal] : [])]),
    );
    sleepers.delete(id);
    send({ id, cancel: true });
  },
};
