import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  conclusionOf,
  isSettled,
  moreQuestionsNeeded,
} from '../../../src/reports/comparison/conclusion';
import { corrected, pairedDifference } from '../../../src/reports/comparison/paired-difference';
import { holm, mcNemar } from '../../../src/reports/statistics';
import golden from '../../fixtures/reports/stats.json';
import {
  generator,
  marked,
  pairedCoverage,
  peopleCoverage,
  times,
} from '../../support/simulated-runs';

const paired = (a, b, videos) =>
  pairedDifference(
    ...[a, b].map((credits) =>
      marked(credits.map((credit, at) => ({ credit, video: `${videos[at]}` }))),
    ),
  );

test.each(golden.paired_clustered_difference.cases)(
  'a paired difference is statsmodels’, as b minus a (%#)',
  ({ input, expected }) => {
    const { difference, error, p } = paired(input.a, input.b, input.clusters);
    expect(difference).toMatchObject({ n: expected.n, videos: expected.cluster_count });
    expect(difference.value).toBeCloseTo(-expected.mean, 9);
    expect(difference.low).toBeCloseTo(-expected.ci95_t[1], 9);
    expect(difference.high).toBeCloseTo(-expected.ci95_t[0], 9);
    expect(error.standardError).toBeCloseTo(expected.se, 9);
    expect(p).toBeCloseTo(expected.p_t, 9);
  },
);

test('Holm’s correction and McNemar’s test are statsmodels’', () => {
  for (const { input, expected } of golden.holm.cases) {
    expect(holm(input.p)).toEqual(expected.adjusted.map((p) => expect.closeTo(p, 12)));
  }
  for (const { input, expected } of golden.mcnemar_exact.cases) {
    expect(mcNemar(input.only_a, input.only_b) / expected.p).toBeCloseTo(1, 9);
  }
});

test('an interval leaves out zero exactly when p is under 0.05, and swapping the runs mirrors it', () => {
  const mark = fc.integer({ min: 0, max: 1 });
  const items = fc.array(fc.tuple(mark, mark, fc.nat(8)), { minLength: 2, maxLength: 30 });
  fc.assert(
    fc.property(items, (rows) => {
      const [a, b, videos] = [0, 1, 2].map((at) => rows.map((row) => row[at]));
      const [{ difference, p }, mirrored] = [paired(a, b, videos), paired(b, a, videos)];
      expect(difference.low > 0 || difference.high < 0).toBe(p < 0.05);
      expect(difference.high).toBeGreaterThan(difference.low);
      expect(mirrored.difference.low).toBeCloseTo(-difference.high, 12);
    }),
    { seed: 7, numRuns: 200 },
  );
});

test('runs that never vary from video to video get the sign test, not certainty', () => {
  const videos = (count) => times(count, (at) => at);
  const clean = (count) =>
    paired(
      times(count, () => 0),
      times(count, () => 1),
      videos(count),
    );
  expect(clean(3).p).toBe(0.25);
  expect(isSettled(clean(6))).toBe(true);
  const same = paired(
    times(100, (at) => at % 2),
    times(100, (at) => at % 2),
    videos(100),
  );
  expect(same).toMatchObject({ p: 1, difference: { value: 0, high: expect.closeTo(0.0362, 4) } });
  expect(conclusionOf(same, 'A', 'B')).toContain('does not show that they are equal');
});

test('a family is corrected together, without the pairs that have nothing to test', () => {
  const { input } = golden.paired_clustered_difference.cases[3];
  const one = paired(input.a, input.b, input.clusters);
  const [first, , empty] = corrected([one, one, paired([], [], [])]);
  expect(first).toMatchObject({ comparisons: 2, p: 2 * one.p, uncorrectedP: one.p });
  // Student's t for 11 degrees of freedom at 98.75% is 2.593093.
  expect(first.simultaneous.high - first.difference.value).toBeCloseTo(
    2.593093 * one.error.standardError,
    6,
  );
  expect(conclusionOf(first, 'A', 'B')).toMatch(
    /^A is 16\.7 points ahead of B on the 42 questions.*p = 0\.152, corrected for 2/,
  );
  expect(conclusionOf(empty, 'A', 'B')).toContain('no scored question in common');
});

test('as many more questions as it asks for settle a real gap about four times in five', () => {
  const { uniform } = generator(3);
  const differences = times(100, (at) => [1, 1, 1, -1, -1][at % 10] ?? 0);
  const from = (each) =>
    paired(
      each.map((d) => Number(d < 0)),
      each.map((d) => Number(d > 0)),
      each.map((_, at) => at >> 2),
    );
  const pilot = from(differences);
  expect(isSettled(pilot)).toBe(false);
  const videos = Math.round((100 + moreQuestionsNeeded(pilot)) / 4);
  const drawVideo = () => differences.slice(4 * Math.floor(uniform() * 25)).slice(0, 4);
  const settled = times(200, () => isSettled(from(times(videos, drawVideo).flat()))).filter(
    Boolean,
  );
  expect(settled.length / 200).toBeGreaterThan(0.73);
  expect(settled.length / 200).toBeLessThan(0.9);
});

test('the interval of a difference covers the truth 95% of the time, where an unclustered one does not', () => {
  const { clustered, unclustered } = pairedCoverage({ videos: 15, mostQuestions: 20 }, 400);
  expect(clustered).toBeGreaterThan(0.92);
  expect(clustered).toBeLessThan(0.98);
  expect(unclustered).toBeLessThan(0.9);
}, 60_000);

test('people’s intervals cover the truth, where those by video alone do not', () => {
  const covered = peopleCoverage({ people: 5, videos: 30, videosEach: 10 }, 300);
  for (const share of [covered.accuracy, covered.difference]) {
    expect(share).toBeGreaterThan(0.93);
    expect(share).toBeLessThan(0.995);
  }
  expect(covered.byVideoAlone).toBeLessThan(0.88);
}, 60_000);

test('the number of further questions is called rough when it rests on few videos', () => {
  const a = times(40, (at) => Number(at % 7 < 3));
  const b = times(40, (at) => Number(at % 3 > 0 && at < 32));
  const over = (videos) =>
    conclusionOf(
      paired(
        a,
        b,
        times(40, (at) => at % videos),
      ),
      'A',
      'B',
    );
  expect(over(4)).toMatch(/more questions.*rough guess\.$/);
  expect(over(10)).toMatch(/more questions.*four times in five\.$/);
});
