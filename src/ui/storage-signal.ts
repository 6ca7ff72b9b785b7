import { createSubscriber } from 'svelte/reactivity';

/** Whatever calls `track` runs again after `notify`, and when another tab writes to local storage. */
export function storageSignal(): { track(): void; notify(): void } {
  let refresh: (() => void) | undefined;
  const track = createSubscriber((update) => {
    refresh = update;
    addEventListener('storage', update);
    return () => removeEventListener('storage', update);
  });
  return { track, notify: () => refresh?.() };
}
