export type TimerOrder = { id: number; durationMs: number } | { id: number; cancel: true };

const timers = new Map<number, ReturnType<typeof setTimeout>>();

onmessage = ({ data: order }: MessageEvent<TimerOrder>): void => {
  const finish = (): void => {
    clearTimeout(timers.get(order.id));
    timers.delete(order.id);
    postMessage(order.id);
  };
  if ('cancel' in order) finish();
  else timers.set(order.id, setTimeout(finish, order.durationMs));
};
