import { expect, test } from 'vitest';
import { TabLocks } from '../../../src/ui/hosting/tab-locks';

function hold(locks: TabLocks, name: string, options: LockOptions, log: string[], label: string) {
  let release!: () => void;
  const released = new Promise<void>((resolve) => (release = resolve));
  const done = locks.request(name, options, () => (log.push(label), released));
  return { release, done };
}

const settle = () => new Promise((resolve) => setTimeout(resolve));

test('claims are granted in order, and shared ones together', async () => {
  const [locks, log] = [new TabLocks(), [] as string[]];
  const first = hold(locks, 'run', {}, log, 'first');
  const readers = ['a', 'b'].map((label) => hold(locks, 'run', { mode: 'shared' }, log, label));
  hold(locks, 'run', {}, log, 'last');
  hold(locks, 'run', { mode: 'shared' }, log, 'late reader');
  hold(locks, 'other', {}, log, 'other');
  await settle();
  expect(log).toEqual(['first', 'other']);
  expect((await locks.query()).held).toContainEqual({ name: 'run', mode: 'exclusive' });
  first.release();
  await settle();
  expect(log.slice(2)).toEqual(['a', 'b']);
  for (const reader of readers) reader.release();
  await settle();
  expect(log.slice(4)).toEqual(['last']);
});

test('a claim may decline to wait, or give up, and a failure frees the lock', async () => {
  const [locks, log, control] = [new TabLocks(), [] as string[], new AbortController()];
  const first = hold(locks, 'run', {}, log, 'first');
  expect(await locks.request('run', { ifAvailable: true }, (lock) => lock)).toBeNull();
  const impatient = hold(locks, 'run', { signal: control.signal }, log, 'impatient');
  control.abort(new Error('Cancelled'));
  await expect(impatient.done).rejects.toThrow('Cancelled');
  first.release();
  await expect(locks.request('run', () => Promise.reject(new Error('No')))).rejects.toThrow('No');
  expect(await locks.query()).toEqual({ held: [], pending: [] });
  expect(log).toEqual(['first']);
});
