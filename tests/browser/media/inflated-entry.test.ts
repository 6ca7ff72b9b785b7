import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { inflatedEntry } from '../../../src/pack/videos/inflated-entry';

const LIMITS = { blockBytes: 100, keptBlocks: 4 };
const bytes = Uint8Array.from({ length: 5050 }, (_, index) => (index * index) % 251);
const deflate = (data: Uint8Array<ArrayBuffer>) =>
  new Response(new Blob([data]).stream().pipeThrough(new CompressionStream('deflate-raw'))).blob();
const packed = await deflate(bytes);

test('any reads, in any order and all at once, give the bytes of the file', async () => {
  const ranges = fc.array(fc.tuple(fc.nat(5200), fc.nat(900)), { maxLength: 12 });
  const property = fc.asyncProperty(ranges, async (reads) => {
    const entry = inflatedEntry(packed, bytes.length, LIMITS);
    const parts = reads.map(([start, length]) => entry.slice(start, start + length).arrayBuffer());
    expect((await Promise.all(parts)).map((part) => new Uint8Array(part).join())).toEqual(
      reads.map(([start, length]) => bytes.slice(start, start + length).join()),
    );
  });
  await fc.assert(property, { seed: 1, numRuns: 40 });
});

test.each([
  ['forwards, with small steps back', [0, 900, 700, 3000, 2800, 5000], 1],
  ['in two places by turns', [2000, 0, 3000, 1000, 4000, 1500, 5000, 2500], 2],
])('reading %s does not start over each time', async (_, starts, passes) => {
  const counted = packed.slice();
  const stream = vi.spyOn(counted, 'stream');
  const entry = inflatedEntry(counted, bytes.length, LIMITS);
  for (const start of starts) await entry.slice(start, start + 10).arrayBuffer();
  expect(stream).toHaveBeenCalledTimes(passes);
});

test('an entry that is cut, or shorter than its zip says, is an error', async () => {
  for (const short of [packed.slice(0, packed.size >> 1), await deflate(bytes.slice(0, -1))]) {
    const whole = inflatedEntry(short, bytes.length, LIMITS).slice(0, bytes.length);
    await expect(whole.arrayBuffer()).rejects.toThrow(/zip is damaged/);
  }
});
