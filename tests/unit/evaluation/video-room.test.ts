import { setImmediate as turn } from 'node:timers/promises';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { VideoRoom } from '../../../src/evaluation/video-room';
import { DecodedVideos } from '../../../src/evaluation/decoded-videos';

/** A store of `free` bytes, on which each video takes as many as its name says. */
function storeOf(free: number) {
  const kept = new Set<string>();
  const fetched = {
    freeBytes: async () => free,
    bytesToFetch: (video: string) => parseInt(video),
    remove: async (video: string) => void kept.delete(video),
  };
  return { kept, fetched, used: () => [...kept].reduce((sum, id) => sum + parseInt(id), 0) };
}
const never = new AbortController().signal;

test('videos that fit are all kept', async () => {
  expect(await VideoRoom.ifShort(['20', '30', '30'], storeOf(100).fetched)).toBeUndefined();
});

test('more videos than fit go through, several at a time, and stay while they are needed', () =>
  fc.assert(
    fc.asyncProperty(
      fc.array(fc.integer({ min: 4, max: 10 }), { minLength: 20 }),
      async (sizes) => {
        const { kept, fetched, used } = storeOf(120);
        const videos = sizes.map((size, at) => `${size} ${at}`);
        const withNeighbour = videos.map((_, at) => videos.slice(Math.max(0, at - 1), at + 1));
        const room = (await VideoRoom.ifShort(withNeighbour.flat(), fetched))!;
        const decoded = new DecodedVideos(withNeighbour.flat());
        let [fetches, most] = [0, 0];
        const ask = (shown: string[]) => async () => {
          for (const video of shown) fetches += Number(!kept.has(video) && !!kept.add(video));
          expect(used()).toBeLessThanOrEqual(40);
          most = Math.max(most, kept.size);
          await turn();
          expect(shown.filter((video) => !kept.has(video))).toEqual([]);
          return shown.filter((video) => decoded.release(video));
        };
        await Promise.all(withNeighbour.map((shown) => room.use(shown, ask(shown), never)));
        expect([fetches, kept.size, most > 2]).toEqual([videos.length, 0, true]);
      },
    ),
    { seed: 1, numRuns: 30 },
  ));

test('a video that is too large gets its try, and a failure or a stop keeps what has come', async () => {
  const { kept, fetched } = storeOf(100);
  const room = (await VideoRoom.ifShort(['90', '80'], fetched))!;
  const failed = room.use(['90'], () => Promise.reject(new Error('No')), never);
  const stopped = room.use(['80'], async () => [...kept.add('80')], AbortSignal.abort());
  await expect(failed).rejects.toThrow('No');
  await stopped;
  expect([...kept]).toEqual(['80']);
});
