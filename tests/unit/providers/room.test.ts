import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { createAsk } from '../../../src/providers/ask';
import { Room } from '../../../src/providers/room';
import { replyOf, setUp } from './harness';

const MB = 1024 * 1024;

/** A store with `disk.freeBytes` of room, in which a reply takes its length. */
async function onDisk(freeBytes: number, { patienceMs = Infinity, ...setup } = {}) {
  const context = await setUp(setup);
  const { cache } = context;
  const disk = { freeBytes, trials: [] as number[], onShortage: vi.fn() };
  const fit = async (bytes: number) => {
    if (bytes > disk.freeBytes) throw new Error('no room');
  };
  const { put } = cache;
  cache.put = (key, reply) => fit(reply.text.length).then(() => put(key, reply));
  cache.room = new Room({
    tryWrite: ({ length }) => (disk.trials.push(length), fit(length)),
    isFull: (error) => String(error).includes('no room'),
    advice: 'Make room.',
    patienceMs,
    onShortage: disk.onShortage,
  });
  const waiting = (heldReplies: number) =>
    vi.waitFor(() => expect(disk.onShortage).toHaveBeenLastCalledWith({ heldReplies }), 20_000);
  return { ...context, disk, waiting };
}

test('nothing is sent or marked until there is room, and one trial serves many', async () => {
  const { askMany, server, state, events, disk, waiting } = await onDisk(MB / 2);
  const asked = askMany(12);
  await waiting(0);
  expect([server.log, state.marks]).toEqual([[], 0]);
  expect(events[0]).toEqual({ kind: 'waiting', reason: 'storage', message: 'Make room.' });
  disk.freeBytes = Infinity;
  disk.trials.length = 0;
  expect((await asked).map(replyOf)).toHaveLength(12);
  expect(disk.trials.length).toBeLessThan(3);
  expect(disk.onShortage).toHaveBeenLastCalledWith(undefined);
});

test('the room that is asked for covers every reply under way at its longest', async () => {
  const { ask, request, disk } = await onDisk(Infinity, {
    choice: { maxTokens: 100_000 },
    ask: { concurrency: 16 },
  });
  await ask(request());
  expect(disk.trials[0]).toBeGreaterThan(16 * 100_000 * 4 * 2);
});

test('a reply that does not fit is held, and nothing more is bought before it is stored', async () => {
  const { ask, options, request, server, cache, state, disk, waiting } = await onDisk(2 * MB, {
    respond: ({ index }) => (index ? 'B' : 'A'.repeat(3 * MB)),
  });
  const pause = new AbortController();
  const first = ask(request('First'), { pause: pause.signal });
  await waiting(1);
  pause.abort();
  expect(replyOf(await first).text).toHaveLength(3 * MB);

  const reports = disk.onShortage.mock.calls.length;
  const second = createAsk(options)(request('Second'));
  await vi.waitFor(() => expect(disk.onShortage.mock.calls.length).toBeGreaterThan(reports + 20));
  expect(server.requests).toHaveLength(1);
  disk.freeBytes = Infinity;
  expect(replyOf(await second).text).toBe('B');
  expect([server.requests.length, cache.replies.size, state.marks]).toEqual([2, 2, 0]);
});

test('a wait for room ends with a pause, or with the cause when patience runs out', async () => {
  const patient = await onDisk(0);
  const pause = new AbortController();
  const paused = patient.ask(patient.request(), { pause: pause.signal });
  await patient.waiting(0);
  pause.abort();
  expect(await paused).toMatchObject({ reason: 'cancelled' });

  const { ask, request, clock, server } = await onDisk(0, { patienceMs: 60_000 });
  expect(await ask(request())).toMatchObject({
    reason: 'fatal',
    message: expect.stringContaining('no room'),
  });
  expect([clock.now(), server.log, patient.server.log]).toEqual([60_000, [], []]);
});

test('a process waits for a reply that arrives on a full disk after a stop', async () => {
  const pause = new AbortController();
  const { ask, request, cache, clock, disk } = await onDisk(2 * MB, {
    respond: () => (pause.abort(), 'A'.repeat(3 * MB)),
  });
  const { put } = cache;
  // A slow disk has not yet refused the second write when the request ends.
  cache.put = (key, reply) => sleep(20).then(() => put(key, reply));
  await ask(request(), { pause: pause.signal });
  disk.freeBytes = Infinity;
  await cache.room.drained(clock, new AbortController().signal);
  expect(cache.replies.size).toBe(1);
});
