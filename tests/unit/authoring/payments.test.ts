import { expect, test } from 'vitest';
import { payingFirst, payment, spentUsd } from '../../../src/authoring/generate/payments';
import { createAsk } from '../../../src/providers/ask';
import { replyOf, setUp } from '../providers/harness';
import { changed, emptyProject } from './support';

test('a request of unknown cost counts at what was reserved for it', () => {
  const unknown = payment('a', { costUsd: null, reservedUsd: 2, sentAtMs: 1 });
  const project = changed(emptyProject(), unknown);
  expect(spentUsd(project, { possiblyBilled: 0 })).toBe(2);
  expect(spentUsd(project, { possiblyBilled: 1, reservedUsd: [3] })).toBe(5);
});

test('a payment counts once, and a request that is bought again counts again', () => {
  const [first, again] = [1, 2].map((sentAtMs) => payment('a', { costUsd: 0.5, sentAtMs }));
  expect(spentUsd(changed(emptyProject(), first, first, again), { possiblyBilled: 0 })).toBe(1);
});

test.each([
  [true, 0],
  [false, 1],
])('with the payment stored: %s, the request leaves %i marks', async (isStored, marksLeft) => {
  const { options, request, state } = await setUp();
  const seen = [];
  const attempts = payingFirst(options.attempts, async (change) => {
    seen.push({ change, marks: state.marks });
    return isStored;
  });
  const outcome = await createAsk({ ...options, attempts })(request());
  expect(seen).toEqual([{ change: payment(outcome.key, replyOf(outcome)), marks: 1 }]);
  expect(state.marks).toBe(marksLeft);
});
