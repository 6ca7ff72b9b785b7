import { expect, test } from 'vitest';
import known from '../fixtures/models/tiny-scores.json';
import { largestDifference } from '../support/largest-difference';
import { tinyReferenceScores } from './model-metrics/references';

test.runIf(process.env.THROUGHLINE_INTEROP === 'full')(
  "the tiny models' fixture holds the reference tools' scores",
  async () => {
    expect(largestDifference(known, await tinyReferenceScores())).toBeLessThan(1e-5);
  },
);
