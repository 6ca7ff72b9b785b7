import { describe, expect, test } from 'vitest';
import { nominalAlpha, ordinalAlpha } from '../../../src/studies/agreement';
import { kendall, pearson, spearman } from '../../../src/studies/correlation';
import golden from '../../fixtures/agreement-golden.json';

const expectClose = (actual: number | null, expected: number | null) =>
  expected === null ? expect(actual).toBeNull() : expect(actual).toBeCloseTo(expected, 12);

describe('correlations equal SciPy’s', () => {
  test.each(golden.pearson)('Pearson %#', ({ input: { x, y }, expected }) =>
    expectClose(pearson(x, y), expected.r),
  );
  test.each(golden.spearman)('Spearman %#', ({ input: { x, y }, expected }) =>
    expectClose(spearman(x, y), expected.rho),
  );
  test.each(golden.kendall_tau_b)('Kendall %#', ({ input: { x, y }, expected }) =>
    expectClose(kendall(x, y), expected.tau),
  );
  test('there is none without two different values', () => {
    for (const correlate of [pearson, spearman, kendall]) {
      expect([correlate([], []), correlate([0.1, 0.1, 0.1], [1, 2, 3])]).toEqual([null, null]);
    }
  });
});

describe('Krippendorff’s alpha', () => {
  // Four observers and twelve units, some missing. The values are the krippendorff package's.
  const units = [
    '111',
    '2232',
    '3333',
    '3333',
    '2222',
    '1234',
    '4444',
    '1121',
    '2222',
    '555',
    '11',
    '3',
  ];

  test('with a varying number of raters', () => {
    const nominal = nominalAlpha(units.map((unit) => [...unit]));
    expect(nominal).toEqual({ alpha: expect.closeTo(0.743421052631579, 12), units: 11 });
    const { alpha } = ordinalAlpha(units.map((unit) => [...unit].map(Number)));
    expect(alpha).toBeCloseTo(0.8153875037548814, 12);
  });

  test.each(golden.fleiss_kappa)(
    'follows from Fleiss’s kappa where that applies %#',
    ({ input, expected }) => {
      const values = input.counts.map((row) =>
        row.flatMap((count, at) => Array(count).fill(String(at))),
      );
      const n = values.flat().length;
      const { kappa } = expected;
      expectClose(
        nominalAlpha(values).alpha,
        kappa === null ? null : 1 - ((1 - kappa) * (n - 1)) / n,
      );
    },
  );

  test('is undefined without pairs, or without variety', () => {
    expect(ordinalAlpha([[1], [2]])).toEqual({ alpha: null, units: 0 });
    expect(
      ordinalAlpha([
        [3, 3],
        [3, 3],
      ]),
    ).toEqual({ alpha: null, units: 2 });
  });
});
