import { createHash } from 'node:crypto';
import { describe, expect, test, vi } from 'vitest';
import { createAsk } from '../../../src/providers/ask';
import { cacheKey } from '../../../src/providers/cache-key';
import type { ModelRequest } from '../../../src/providers/types';
import { framesOf, planOf, replyOf, setUp } from './harness';

describe('the cache key', () => {
  const model = {
    provider: 'compatible',
    model: 'm',
    baseUrl: 'https://models.invalid/v1',
    temperature: 0,
    maxTokens: 16,
    reasoning: null,
  };
  const text = { kind: 'text' as const, text: 'Who?' };
  const base: ModelRequest = { model, parts: [framesOf(2), text], trial: 0 };

  test('stays the same from release to release', () => {
    const identity =
      '[["compatible","https://models.invalid/v1","m"],[0,16,null],[["video",[0.5,1.5],512,288,0.8,1],"Who?"],0]';
    expect(cacheKey(base)).toBe(createHash('sha256').update(identity).digest('hex'));
  });

  test('changes with everything that decides a reply', () => {
    const models = [
      { provider: 'vllm' },
      { model: 'n' },
      { baseUrl: 'https://models.invalid/v2' },
      { temperature: null },
      { maxTokens: 17 },
      { reasoning: 'none' as const },
    ].map((change) => ({ ...base, model: { ...model, ...change } }));
    const plans = [
      { fingerprint: 'other' },
      { timesSeconds: [0.5, 1.6] },
      { width: 511 },
      { height: 287 },
      { quality: 0.9 },
      { samplerVersion: 2 },
    ].map((change) => ({ ...base, parts: [{ ...framesOf(2), plan: planOf(2, change) }, text] }));
    const parts = [[text], [text, framesOf(2)], [framesOf(2), { ...text, text: 'Why?' }]];
    const all = [base, { ...base, trial: 1 }, ...models, ...plans];
    all.push(...parts.map((each) => ({ ...base, parts: each })));
    expect(new Set(all.map(cacheKey)).size).toBe(all.length);
  });
});

test('a hit needs no decoding, key or budget, and comes even when paused', async () => {
  const { ask, options, request, server } = await setUp();
  const reply = replyOf(await ask(request('Who?', framesOf(2))));
  const load = vi.fn();
  const later = createAsk({ ...options, key: null, budget: { maxCostUsd: 0, spentUsd: 1 } });
  const paused = { pause: AbortSignal.abort() };
  expect(await later(request('Who?', { ...framesOf(2), load }), paused)).toEqual({
    kind: 'reply',
    reply,
    key: cacheKey(request('Who?', framesOf(2))),
    cached: true,
  });
  expect(await later(request('Why?', { ...framesOf(2), load }), paused)).toMatchObject({
    reason: 'cancelled',
  });
  expect(load).not.toHaveBeenCalled();
  expect(server.requests).toHaveLength(1);
});

test('two tabs that ask the same thing pay once', async () => {
  const { ask, options, request, server } = await setUp();
  const outcomes = await Promise.all([ask(request()), createAsk(options)(request())]);
  expect(outcomes).toMatchObject([{ cached: false }, { cached: true }]);
  expect(server.requests).toHaveLength(1);
});

test('a failure is asked again', async () => {
  const { ask, request } = await setUp({ respond: ({ index }) => (index ? 'B' : { status: 400 }) });
  expect((await ask(request())).kind).toBe('failed');
  expect(await ask(request())).toMatchObject({ kind: 'reply', cached: false });
});

describe('a store that fails', () => {
  const full = () => Promise.reject(new Error('disk full'));

  test('to write loses no reply, stops the spending, and is written once it can be', async () => {
    const { ask, options, request, server, cache, state } = await setUp();
    const put = vi.spyOn(cache, 'put').mockImplementation(full);
    expect(replyOf(await ask(request())).text).toBe('A');
    expect(await ask(request('Next'))).toMatchObject({
      reason: 'fatal',
      message: expect.stringContaining('disk full'),
    });
    expect(state.marks).toBe(1);
    expect(await createAsk(options)(request())).toMatchObject({ cached: true });
    put.mockRestore();
    expect(await createAsk(options)(request())).toMatchObject({ cached: true });
    expect([server.requests.length, cache.replies.size, state.marks]).toEqual([1, 1, 0]);
  });

  test('to read, lock or mark sends nothing', async () => {
    const { options, request, server, cache } = await setUp();
    for (const broken of [
      { cache: { ...cache, get: full } },
      { cache: { ...cache, exclusively: full } },
      { attempts: { open: full } },
    ]) {
      expect(await createAsk({ ...options, ...broken })(request())).toMatchObject({
        reason: 'fatal',
        message: expect.stringContaining('disk full'),
      });
    }
    expect(server.log).toEqual([]);
  });

  test('to unlock or unmark still gives the reply', async () => {
    const { ask, request, cache } = await setUp({ ask: { attempts: { open: async () => full } } });
    cache.exclusively = (_key, work) => work().then(full);
    expect(replyOf(await ask(request())).text).toBe('A');
  });
});

test('a pause lets the request under way finish, and sends no other', async () => {
  const pause = new AbortController();
  const { ask, request, server, cache, state } = await setUp({
    ask: { concurrency: 1 },
    respond: () => (pause.abort(), 'B'),
  });
  const asked = ['One', 'Two'].map((text) => ask(request(text), { pause: pause.signal }));
  expect(await Promise.all(asked)).toMatchObject([{ kind: 'reply' }, { reason: 'cancelled' }]);
  expect([server.requests.length, cache.replies.size, state.marks]).toEqual([1, 1, 0]);
});

test('a cancel cuts off the request under way, which stays marked', async () => {
  const cancel = new AbortController();
  const { ask, request, server, state } = await setUp({ respond: () => ({ fault: 'hang' }) });
  const outcome = ask(request(), { cancel: cancel.signal });
  await server.waitForRequests(1);
  cancel.abort();
  expect(await outcome).toMatchObject({ reason: 'cancelled' });
  expect(state.marks).toBe(1);
});

describe('frames', () => {
  test('of a short clip are sent and recorded as they are', async () => {
    const { ask, request, server } = await setUp({ choice: { provider: 'dashscope' } });
    const reply = replyOf(await ask(request('Who?', { ...framesOf(5), plan: planOf(300) })));
    expect(reply.frameTimesSeconds).toHaveLength(5);
    expect(server.requests[0]?.images).toHaveLength(5);
  });

  test.each([
    ['Bad codec', { ...framesOf(2), load: () => Promise.reject(new Error('Bad codec')) }],
    ['no frames', { ...framesOf(2), load: async () => [] }],
    ['at most 600 images', framesOf(601)],
    ['at most 32 MB', framesOf(25, new Uint8Array(1024 * 1024))],
  ])('that cannot be sent fail unpaid: %s', async (words, frames) => {
    const { ask, request, server } = await setUp({ choice: { provider: 'anthropic' } });
    expect(await ask(request('Who?', frames))).toEqual({
      kind: 'failed',
      message: expect.stringContaining(words),
    });
    expect(server.log).toEqual([]);
  });

  test('that are slow to decode do not hold up a pause', async () => {
    const { ask, request } = await setUp();
    const pause = new AbortController();
    const load = () => (pause.abort(), new Promise<never>(() => undefined));
    const outcome = await ask(request('Who?', { ...framesOf(2), load }), { pause: pause.signal });
    expect(outcome).toMatchObject({ reason: 'cancelled' });
  });
});
