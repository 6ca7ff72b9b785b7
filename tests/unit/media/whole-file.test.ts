import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { fingerprint } from '../../../src/media/fingerprint';
import { isTruncated } from '../../../src/media/truncation';

const fixture = (name: string) =>
  new Blob([readFileSync(new URL(`../../fixtures/media/${name}`, import.meta.url))]);

describe('fingerprint', () => {
  const CHUNK = 4 * 2 ** 20;
  const bytes = Buffer.alloc(2 * CHUNK + 5, 'story');

  // Stored replies are found by it, so a change here would make people pay for them again.
  test('is SHA-256 over the SHA-256 of each 4 MiB', async () => {
    const sha256 = (data: Buffer) => createHash('sha256').update(data).digest();
    const hashes = [0, CHUNK, 2 * CHUNK].map((at) => sha256(bytes.subarray(at, at + CHUNK)));
    expect(await fingerprint(new Blob([bytes]))).toBe(
      sha256(Buffer.concat(hashes)).toString('hex'),
    );
  });

  test.each([0, CHUNK - 1, CHUNK, bytes.length - 1])('depends on byte %i', async (position) => {
    const changed = Buffer.from(bytes).fill(0, position, position + 1);
    expect(await fingerprint(new Blob([changed]))).not.toBe(await fingerprint(new Blob([bytes])));
  });
});

describe('isTruncated', () => {
  test.each(['b-frames.mp4', 'rotated.mov', 'b-frames.mkv', 'vp9.webm'])('%s', async (name) => {
    const whole = fixture(name);
    expect(await isTruncated(whole)).toBe(false);
    expect(await isTruncated(new Blob([whole, 'a trailer that some camera added']))).toBe(false);
    for (const size of [200, whole.size >> 1, whole.size - 1]) {
      expect(await isTruncated(whole.slice(0, size))).toBe(true);
    }
  });

  test('a live recording states no size, so it is taken as it is', async () => {
    expect(await isTruncated(fixture('live.webm'))).toBe(false);
  });

  test('gives an answer for any bytes after a real opening', async () => {
    const openings = ['b-frames.mp4', 'vp9.webm'].map(fixture);
    const property = fc.asyncProperty(
      fc.constantFrom(...openings),
      fc.nat(64),
      fc.uint8Array({ maxLength: 64 }),
      async (file, kept, rest) =>
        typeof (await isTruncated(new Blob([file.slice(0, kept), rest]))) === 'boolean',
    );
    await fc.assert(property, { seed: 1, numRuns: 500 });
  });
});
