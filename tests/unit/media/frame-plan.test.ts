import fc from 'fast-check';
import { expect, test } from 'vitest';
import { planFrames } from '../../../src/media/frame-plan';
import type { Sampling } from '../../../src/media/types';

const video = {
  fingerprint: 'f',
  durationSeconds: 10,
  firstFrameSeconds: 3,
  width: 1920,
  height: 1080,
  hasAudio: false,
  codec: 'avc',
};
const settings = {
  sampling: { kind: 'count', count: 1 },
  maxSidePixels: 512,
  quality: 0.8,
} as const;
const times = (sampling: Sampling, durationSeconds = 10) =>
  planFrames({ ...video, durationSeconds }, { ...settings, sampling }).timesSeconds;

test('a count takes the midpoints of equal intervals, counted from the first frame', () => {
  expect(times({ kind: 'count', count: 4 })).toEqual([1.25, 3.75, 6.25, 8.75]);
  expect(times({ kind: 'count', count: 3 })).toEqual([1.666667, 5, 8.333333]);
});

test('a rate keeps its spacing exactly', () => {
  expect(times({ kind: 'rate', fps: 0.5, maxFrames: 99 })).toEqual([1, 3, 5, 7, 9]);
  expect(times({ kind: 'rate', fps: 1, maxFrames: 99 }, 2.5)).toEqual([0.5, 1.5]);
  expect(times({ kind: 'rate', fps: 1, maxFrames: 3 }, 2.6)).toEqual([0.5, 1.5, 2.5]);
});

test('a cap that binds spreads the frames over the whole video', () => {
  expect(times({ kind: 'rate', fps: 2, maxFrames: 2 })).toEqual([2.5, 7.5]);
});

test('a clip shorter than the spacing gets its middle frame', () => {
  expect(times({ kind: 'rate', fps: 1, maxFrames: 9 }, 0.2)).toEqual([0.1]);
});

test('any rate gives ascending times inside the video, within the cap, reaching its end', () => {
  const within = (min: number, max: number) => fc.double({ min, max, noNaN: true });
  const property = fc.property(
    within(0.04, 20_000),
    within(0.01, 60),
    fc.integer({ min: 1, max: 500 }),
    (durationSeconds, fps, maxFrames) => {
      const planned = times({ kind: 'rate', fps, maxFrames }, durationSeconds);
      expect(planned.length).toBeLessThanOrEqual(maxFrames);
      expect(planned.every((time, index) => time > (planned[index - 1] ?? 0))).toBe(true);
      const unseenSeconds = durationSeconds - planned.at(-1)!;
      expect(unseenSeconds).toBeGreaterThan(-1e-6);
      expect(unseenSeconds).toBeLessThan(2 * planned[0] + 1e-5);
    },
  );
  fc.assert(property, { seed: 1 });
});

test.each([
  [1920, 1080, 512, 288],
  [1080, 1920, 288, 512],
  [320, 240, 320, 240],
  [4000, 2, 512, 1],
])('%i by %i becomes %i by %i', (width, height, ...expected) => {
  const plan = planFrames({ ...video, width, height }, settings);
  expect([plan.width, plan.height]).toEqual(expected);
});

test.each([
  { sampling: { kind: 'count', count: 0 } },
  { sampling: { kind: 'count', count: 2.5 } },
  { sampling: { kind: 'rate', fps: NaN, maxFrames: 4 } },
  { maxSidePixels: 0 },
  { quality: 80 },
] as const)('refuses %j', (change) => {
  expect(() => planFrames(video, { ...settings, ...change })).toThrow(/must be/);
});
