import { afterEach, expect, test, vi } from 'vitest';
import { reminders } from '../../../src/ui/storage/reminders';

afterEach(() => vi.unstubAllGlobals());

test('a backup settles only the work that was there when it began', () => {
  // Storage that refuses everything, so the reminders are held in memory.
  vi.stubGlobal('localStorage', {});
  reminders.note(['run', 'before'], '4');
  reminders.note(['run', 'grown'], '2');
  const settle = reminders.beforeBackup();
  reminders.note(['run', 'grown'], '4');
  reminders.note(['run', 'after'], '4');
  settle();
  const due = ['before', 'grown', 'after'].filter((id) => reminders.isDue(['run', id]));
  expect(due).toEqual(['grown', 'after']);
});
