import fc from 'fast-check';
import { expect, test } from 'vitest';
import { batchesByLength } from '../../../src/inference/batches';
import { quantised, QUANTISED_BLOCK } from '../../../src/inference/onnx/matrices';
import { sliceOf } from '../../../src/inference/file-parts';
import { toUnitVectors } from '../../../src/inference/vectors';

const SEEDED = { seed: 1, numRuns: 100 };

test('batches hold every item once, shortest first, within their limits', () => {
  fc.assert(
    fc.property(fc.array(fc.nat(150), { maxLength: 200, size: 'max' }), (lengths) => {
      const batches = batchesByLength(lengths, { paddedLength: 100, items: 5 });
      expect(batches.flat().sort()).toEqual([...lengths.keys()].sort());
      expect(batches.flat().map((at) => lengths[at])).toEqual(lengths.toSorted((a, b) => a - b));
      for (const batch of batches.filter(({ length }) => length > 1)) {
        expect(batch.length).toBeLessThanOrEqual(5);
        expect(batch.length * lengths[batch.at(-1)!]!).toBeLessThanOrEqual(100);
      }
    }),
    SEEDED,
  );
});

test('a long text is not batched with short ones that would be mostly padding', () => {
  const batches = batchesByLength([40, 10, 11, 10], { paddedLength: 1000, items: 64 });
  expect(batches).toEqual([[1, 3, 2], [0]]);
});

test('a quantised weight is within half a step of the true one', () => {
  const length = 2 * QUANTISED_BLOCK;
  const values = fc.array(fc.integer({ min: -5000, max: 5000 }), {
    minLength: length,
    maxLength: length,
  });
  fc.assert(
    fc.property(values, (thousandths) => {
      const weights = Float32Array.from(thousandths, (value) => value / 1000);
      const { codes, scales } = quantised(weights);
      weights.forEach((weight, at) => {
        const step = scales[Math.floor(at / QUANTISED_BLOCK)]!;
        expect(Math.abs((codes[at]! - 128) * step - weight)).toBeLessThanOrEqual(step * 0.5001);
      });
    }),
    { ...SEEDED, examples: [[Array(length).fill(0)]] },
  );
});

test('a slice joins neighbouring parts and refuses to cross a gap', async () => {
  const file = Object.entries({ 0: 'abc', 3: 'def', 8: 'ij' }).map(([start, text]) => ({
    start: Number(start),
    data: new Blob([text]),
  }));
  expect(await sliceOf(file, { start: 2, bytes: 3 }).text()).toBe('cde');
  expect(() => sliceOf(file, { start: 5, bytes: 4 })).toThrow('lacks bytes 5 to 9');
});

test.each([0, NaN, Infinity])('a vector of %d never becomes a score', (value) => {
  expect(() => toUnitVectors(Float32Array.of(1, 1, value, value), 2)).toThrow('unusable vector');
});
