import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { withVideo } from '../../../src/media/open-video';
import { probeVideo } from '../../../src/media/probe-video';
import { takeFrames } from '../../../src/media/take-frames';
import { fixture, readClock } from './clock';

afterEach(() => void vi.restoreAllMocks());

const everyFrame = Array.from({ length: 200 }, (_, index) => (index * 4) / 100);
const take = (file: Blob, timesSeconds: number[], decoders = 1) =>
  withVideo(file, (video) =>
    takeFrames(video, { timesSeconds, width: 192, height: 96, quality: 1 }, decoders),
  );

async function counted<Result>(work: () => Promise<Result>) {
  const decode = vi.spyOn(VideoDecoder.prototype, 'decode');
  decode.mockClear();
  const result = await work();
  return {
    result,
    packets: decode.mock.calls.length,
    decoders: new Set(decode.mock.contexts).size,
  };
}

async function rewritten(name: string, change: (bytes: Uint8Array, text: string) => void) {
  const bytes = new Uint8Array(await (await fixture(name)).arrayBuffer());
  change(bytes, new TextDecoder('latin1').decode(bytes));
  return new Blob([bytes]);
}

// Nothing can be left out of a stretch whose every frame is wanted.
const stretch = everyFrame.slice(40, 60);
const some = [1, 6, 11, 16];
const pick = <Item>(items: Item[]) => some.map((at) => items[at]!);

test.each([
  ['b-frames.mp4', 2],
  ['b-frames.mkv', 2],
  // Chromium cannot start at this file's later key frames, so more decoders would repeat work.
  ['open-gop.mp4', 1],
])('%s: B-frames that nothing needs are not decoded, and no byte changes', async (name, used) => {
  const file = await fixture(name);
  const all = await take(file, stretch);
  const few = await counted(() => take(file, pick(stretch), 4));
  expect(few.result).toEqual(pick(all));
  expect(few.packets).toBeLessThan(40);
  expect(few.decoders).toBe(used);
});

test('a file stamped in decoding order loses no packet', async () => {
  // Without its table of offsets, as some muxers write it.
  const file = await rewritten('b-frames.mp4', (bytes, text) =>
    bytes.set(new TextEncoder().encode('free'), text.indexOf('ctts')),
  );
  const all = await take(file, stretch);
  const [frame] = await take(file, [stretch[2]!, stretch[19]!]);
  expect(await readClock(frame!.jpeg)).toBe(await readClock(all[2]!.jpeg));
});

test('several decoders report the earliest damage, and deliver nothing', async () => {
  const file = await rewritten('b-frames.mp4', (bytes, text) => {
    const start = text.indexOf('mdat');
    bytes.fill(0, start + (bytes.length - start) * 0.36);
  });
  await expect(take(file, [1, 3.5, 5, 7], 4)).rejects.toThrow(/picture at 3\.5 s could not be/);
});

test('the check of a sound H.264 file decodes three key frames', async () => {
  const { result, packets } = await counted(async () => probeVideo(await fixture('b-frames.mp4')));
  expect([result.kind, packets]).toEqual(['ok', 3]);
});

test('a device that runs only one decoder at a time still gives the frames', async () => {
  const file = await fixture('b-frames.mp4');
  const expected = await take(file, [1, 3.5, 5, 7]);
  const { configure } = VideoDecoder.prototype;
  const made: VideoDecoder[] = [];
  vi.spyOn(VideoDecoder.prototype, 'configure').mockImplementation(function (config) {
    if (made.some(({ state }) => state === 'configured')) throw new Error('No decoder is free');
    made.push(this);
    configure.call(this, config);
  });
  expect(await take(file, [1, 3.5, 5, 7], 4)).toEqual(expected);
});

test.each(['b-frames.mp4', 'vp9.webm'])(
  '%s: a slow decoder is waited for, and a hung one is not',
  async (name) => {
    const file = await fixture(name);
    vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
    onTestFinished(() => void vi.useRealTimers());
    const { decode } = VideoDecoder.prototype;
    const slow = vi.spyOn(VideoDecoder.prototype, 'decode').mockImplementation(function (chunk) {
      vi.advanceTimersByTime(2 * 60_000);
      decode.call(this, chunk);
    });
    expect(await take(file, [0.9])).toHaveLength(1);
    expect(slow.mock.calls.length).toBeGreaterThan(3);

    slow.mockRestore();
    vi.spyOn(VideoDecoder.prototype, 'flush').mockImplementation(() => {
      vi.advanceTimersByTime(5 * 60_000);
      return new Promise(() => {});
    });
    await expect(take(file, [0.9])).rejects.toThrow(/did nothing for 5 minutes/);
  },
);
