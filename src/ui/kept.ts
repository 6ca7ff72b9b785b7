import { attempt } from './attempt';

export interface Kept<Value> {
  read(): Value | undefined;
  /** `undefined` removes it. */
  write(value: Value | undefined): void;
}

/**
 * One value as JSON, for what a screen can do without: where the browser is full or stores nothing,
 * a write is dropped. The storage is named, since even to touch it throws in such a browser.
 */
export const kept = <Value>(
  storage: 'localStorage' | 'sessionStorage',
  slot: string,
): Kept<Value> => ({
  read: () => attempt(() => JSON.parse(globalThis[storage].getItem(slot) ?? '')).value ?? undefined,
  write(value) {
    attempt(() =>
      value === undefined
        ? globalThis[storage].removeItem(slot)
        : globalThis[storage].setItem(slot, JSON.stringify(value)),
    );
  },
});
