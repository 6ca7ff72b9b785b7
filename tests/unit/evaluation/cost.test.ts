import { expect, test } from 'vitest';
import { describeOverrun, formatCost } from '../../../src/evaluation/cost';
import {
  experimentCost,
  experimentSpendUsd,
  setAside,
} from '../../../src/evaluation/experiments/joint-cost';
import { defaultCapUsd } from '../../../src/evaluation/forecast/default-cap';

const answer = (key: string, costUsd: number | null, reservedUsd?: number) => ({
  kind: 'reply',
  questionId: key,
  key,
  replies: [{ text: 'A', costUsd, reservedUsd, sentAtMs: 5 }],
});

test.each([
  [[0.03], [], '$0.03'],
  [[0.03], [0.3, 0.31], '$0.03, plus up to $0.61 for 2 possibly billed requests'],
  [[], [0.5], 'Up to $0.50 for 1 possibly billed request'],
  [[], [undefined], 'Unknown (1 possibly billed request)'],
  [[2], [undefined], '$2.00, plus 1 possibly billed request of unknown cost'],
  [[null], [1], 'Unknown, plus up to $1.00 for 1 possibly billed request'],
])('replies of %j and lost requests of %j cost "%s"', (costs, marks, words) => {
  const answers = costs.map((usd, at) => answer(`q${at}`, usd));
  const reservedUsd = marks.filter((usd) => usd !== undefined);
  expect(formatCost(experimentCost([{ answers, possiblyBilled: marks.length, reservedUsd }]))).toBe(
    words,
  );
});

test('a change of plan moves neither the cost nor the room under the cap', () => {
  const answers = [answer('a', 1), answer('b', 2), answer('c', null, 8)];
  const before = [{ answers, possiblyBilled: 1, reservedUsd: [16] }];
  const kept = { answers: answers.slice(0, 1) };
  const { setAsideUsd, interrupted } = setAside(before, [kept], { createdAtMs: 0, setAsideUsd: 0 });
  const [after, start] = [[{ ...kept, ...interrupted }], { createdAtMs: 0, setAsideUsd }];
  expect(experimentCost(after, start).knownUsd).toBe(3);
  expect(experimentSpendUsd(after, start)).toBe(27);
});

test.each([
  [{ requests: 1000, costUsd: 255, reserveUsd: 0.5 }, 0, 520],
  [{ requests: 2, costUsd: 1, reserveUsd: 3 }, 0, 8],
  [{ requests: 10, costUsd: 0.01, reserveUsd: 0.01 }, 0, 1],
  [{ requests: 0, costUsd: 0, reserveUsd: 0 }, 40, 41],
  [{ requests: 10, costUsd: 0, reserveUsd: 0 }, 0, null],
  [{ requests: 10, costUsd: null, reserveUsd: null }, 0, null],
])('the forecast %j after $%d has the cap %s', (forecast, spentUsd, capUsd) => {
  expect(defaultCapUsd(forecast, spentUsd)).toBe(capUsd);
});

test('a rounding error is no overrun', () => {
  expect(describeOverrun(0.1 + 0.2, 0.3)).toBeUndefined();
});
