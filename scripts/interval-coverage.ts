// How often the 95% intervals hold the truth, in seeded simulations.
import { pairedCoverage, peopleCoverage } from '../tests/support/simulated-runs';

const REPEATS = 2000;
const percents = (shares: Record<string, number>): Record<string, string> =>
  Object.fromEntries(
    Object.entries(shares).map(([name, share]) => [name, (100 * share).toFixed(1)]),
  );

console.table(
  [5, 10, 30, 100].map((videos) => ({
    videos,
    ...percents(pairedCoverage({ videos, mostQuestions: 20 }, REPEATS)),
  })),
);
console.table(
  [
    { people: 3, videos: 20, videosEach: 20 },
    { people: 5, videos: 30, videosEach: 10 },
    { people: 10, videos: 100, videosEach: 10 },
    { people: 10, videos: 30, videosEach: 10 },
    { people: 25, videos: 4, videosEach: 4 },
  ].map((study) => ({ ...study, ...percents(peopleCoverage(study, REPEATS)) })),
);
