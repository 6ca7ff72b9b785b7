import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bindKey } from '../../../src/providers/api-key';
import { attempt } from '../../../src/providers/attempt';
import { systemClock } from '../../../src/providers/clock';
import { linkTo } from '../../../src/providers/exchange';
import { modelSettings } from '../../../src/providers/model-settings';
import { anthropic } from '../../support/provider-server/anthropic';
import { chatCompletions } from '../../support/provider-server/chat-completions';
import { gemini } from '../../support/provider-server/gemini';
import { ONE_PER_PROTOCOL, SECRET } from './harness';

const FIELDS =
  'choices message content text type finish_reason stop_reason candidates parts usage error code details detail loc violations';

/** JSON made of the protocols' own field names, in any arrangement. */
const { value: body } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 6 },
    fc.constantFrom(null, true, 0, 429, '', 'text', 'stop'),
    fc.array(tie('value'), { maxLength: 2 }),
    fc.dictionary(fc.constantFrom(...FIELDS.split(' ')), tie('value'), { maxKeys: 5 }),
  ),
}));

async function outcomeOf(provider: string, body: string, init: ResponseInit) {
  const model = modelSettings({ provider, model: 'm', baseUrl: 'https://models.invalid/v1' });
  const call = { method: 'POST' as const, url: model.baseUrl, headers: {} };
  const fetch = async () => new Response(body, init);
  const link = linkTo(model, { fetch, clock: systemClock, key: bindKey(model.baseUrl, SECRET) });
  const result = await attempt(link, model, call, { timeoutMs: 60_000 });
  if (result.kind === 'problem') {
    const { message, retryAfterMs = 0 } = result.problem;
    expect(message).toMatch(/^models\.invalid [^]{1,600}$/);
    expect(message).not.toMatch(/undefined|\[object/);
    expect(message).not.toContain(SECRET);
    expect(retryAfterMs).toSatisfy((ms) => ms >= 0 && Number.isFinite(ms));
  } else {
    expect([init.status, result]).toMatchObject([200, { text: expect.any(String) }]);
    // A count below 0 or without end would give a cost that defeats the cap.
    for (const count of [...Object.values(result.usage ?? {}), result.chargedUsd]) {
      expect(count ?? 0).toSatisfy((n) => n >= 0 && n <= Number.MAX_SAFE_INTEGER);
    }
  }
  return result;
}

const statuses = fc.constantFrom(200, 400, 429, 500);

test.each(ONE_PER_PROTOCOL)('%s: any body gives an outcome, and no error a reply', (provider) => {
  const property = fc.asyncProperty(statuses, body, async (status, json) => {
    await outcomeOf(provider, JSON.stringify(json), { status });
  });
  return fc.assert(property, { seed: 1, numRuns: 300 });
});

const DIALECTS = { openai: chatCompletions, openrouter: chatCompletions, anthropic, gemini };
const VALUE = /(?<=:)("[^"]*"|[\d.]+)/g;
const ODD_VALUES = ['-1', '1e999', '1e308', '0.5', '"7"', 'null', '[]', '{}', `"${SECRET}"`];

test.each(Object.entries(DIALECTS))('%s: a damaged reply does no harm', async (name, dialect) => {
  const usage = { inputTokens: 90, outputTokens: 9, cachedInputTokens: 10 };
  const sound = JSON.stringify(
    dialect.reply({ text: 'B', finish: 'complete', reasoning: 'Hm', usage }, 'm'),
  );
  for (let length = 0; length < sound.length; length += 7) {
    expect((await outcomeOf(name, sound.slice(0, length), { status: 200 })).kind).toBe('problem');
  }
  for (const { index, 0: value } of sound.matchAll(VALUE)) {
    for (const odd of ODD_VALUES) {
      const damaged = sound.slice(0, index) + odd + sound.slice(index + value.length);
      await outcomeOf(name, damaged, { status: 200 });
    }
  }
});

test('any words and any wait in an error give a short message and a finite wait', () => {
  const piece = fc.constantFrom(
    'retry in ',
    '1',
    '.',
    's',
    'h',
    'ms',
    '-',
    ' GMT',
    '9'.repeat(400),
  );
  const text = fc.array(piece, { maxLength: 6 }).map((pieces) => pieces.join(''));
  const property = fc.asyncProperty(statuses, text, text, text, async (status, a, b, c) => {
    const error = { message: `${a} ${SECRET}`, details: b ? [{ retryDelay: b }] : [] };
    await outcomeOf('openai', JSON.stringify({ error }), { status, headers: { 'retry-after': c } });
  });
  return fc.assert(property, { seed: 1, numRuns: 300 });
});

// A reader that is quadratic, or that recurses, would not get through these.
test.each([
  ['digits', JSON.stringify({ error: { message: `retry in ${'1'.repeat(1e6)}` } })],
  ['spaces', ' '.repeat(1e6)],
  ['nesting', '['.repeat(1e5) + ']'.repeat(1e5)],
  ['entries', JSON.stringify({ detail: Array(2e5).fill({ msg: 'no' }) })],
])('an error with a great many %s is read', async (_, text) => {
  expect((await outcomeOf('openai', text, { status: 429 })).kind).toBe('problem');
});
