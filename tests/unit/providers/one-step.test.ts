import { expect, it } from 'vitest';
import { modelsToOffer, questionsWithinQuota } from '../../../src/evaluation/offered-models';
import type { OfferedModel } from '../../../src/providers/list-models';
import { keyForCode } from '../../../src/providers/openrouter-sign-in';
import { providerOfKey } from '../../../src/providers/list';

const letters = (count: number) => 'aB3'.repeat(count).slice(0, count);

it.each([
  [`sk-proj-${letters(100)}`, 'openai'],
  [`sk-svcacct-${letters(100)}`, 'openai'],
  [`sk-${letters(20)}T3BlbkFJ${letters(20)}`, 'openai'],
  [`sk-ant-api03-${letters(90)}`, 'anthropic'],
  [`AIza${letters(35)}`, 'gemini'],
  [`AQ.${letters(50)}`, 'gemini'],
  [`sk-or-v1-${'0f'.repeat(32)}`, 'openrouter'],
  // Services that are not listed, and gateways, issue these shapes too.
  [`sk-${'0f'.repeat(16)}`, undefined],
  [`sk-${letters(48)}`, undefined],
  ['0f'.repeat(16), undefined],
  [`my key is sk-ant-${letters(40)}`, undefined],
])('takes key %# for its own provider, or for none', (key, id) => {
  expect(providerOfKey(key)?.id).toBe(id);
});

it('says what to do when a sign-in gives no key', async () => {
  const exchange = (answer: () => Response) => keyForCode('code', 'proof', async () => answer());
  await expect(exchange(() => Response.json({ key: 'k' }))).resolves.toBe('k');
  await expect(exchange(() => Response.json({}, { status: 403 }))).rejects.toThrow('expired');
  await expect(exchange(() => new Response('<html>'))).rejects.toThrow('gave no key');
  await expect(keyForCode('code', 'proof', () => Promise.reject(new TypeError()))).rejects.toThrow(
    'could not be reached',
  );
});

it('offers the models that see, cheapest first, before those that may', () => {
  const model = (id: string, takesImages: boolean | undefined, usd?: number): OfferedModel => ({
    ...{ id, takesImages, reasonsByDefault: false, isFree: usd === 0 },
    price: usd === undefined ? null : { inputUsdPerMillion: usd, outputUsdPerMillion: usd },
  });
  const listed = [
    ...[model('unsure', undefined, 1), model('unpriced', true), model('blind', false, 0)],
    ...[model('dear', true, 5), model('free', true, 0)],
  ];
  expect(modelsToOffer(listed).map(({ id }) => id)).toEqual(['free', 'dear', 'unpriced', 'unsure']);
});

it('shares a daily quota among the free models, in whole pairs', () => {
  const [free, paid] = [{ requestsPerDay: 50 }, {}];
  const ticked = [[paid], [free], [free, paid], [free, free], [free, free, free]];
  expect(ticked.map(questionsWithinQuota)).toEqual([null, 40, 40, 20, 12]);
});
