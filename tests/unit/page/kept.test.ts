import { afterEach, expect, test, vi } from 'vitest';
import { kept } from '../../../src/ui/kept';

afterEach(() => vi.unstubAllGlobals());

test('a full storage drops a setting without an error, and keeps the one before', () => {
  const items = new Map<string, string>();
  vi.stubGlobal('localStorage', {
    getItem: (slot: string) => items.get(slot) ?? null,
    removeItem: (slot: string) => items.delete(slot),
    setItem(slot: string, text: string) {
      if (items.size) throw new DOMException('The quota is exceeded.', 'QuotaExceededError');
      items.set(slot, text);
    },
  });
  const last = kept('localStorage', 'last');
  last.write({ model: 'first' });
  last.write({ model: 'second' });
  expect(last.read()).toEqual({ model: 'first' });
  last.write(undefined);
  expect(last.read()).toBeUndefined();
});
