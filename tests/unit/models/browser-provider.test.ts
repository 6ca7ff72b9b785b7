import { expect, test, vi } from 'vitest';
import { createAsk, type AskOptions } from '../../../src/providers/ask';
import type { GenerateLocally } from '../../../src/providers/browser/answer';
import { systemClock } from '../../../src/providers/clock';
import { modelSettings } from '../../../src/providers/model-settings';
import { findPrice } from '../../../src/providers/prices';
import type { RequestPart } from '../../../src/providers/types';
import { framesOf, JPEG, memoryCache, replyOf } from '../providers/harness';

const model = modelSettings({ provider: 'browser', model: 'smolvlm2-256m' });
const text = (text: string): RequestPart => ({ kind: 'text', text });
const GENERATED = {
  ...{ kind: 'generated', text: 'B', tokens: [5, 9], truncated: false },
  ...{ promptTokens: 200, reusedTokens: 128, device: 'webgpu' },
} as Awaited<ReturnType<GenerateLocally>>;

function setUp(generate: GenerateLocally = async () => GENERATED, more: Partial<AskOptions> = {}) {
  const [cache, generateLocally] = [memoryCache(), vi.fn(generate)];
  const never = () => Promise.reject(new Error('A local model sends nothing'));
  const ask = createAsk({
    ...{ cache, generateLocally, concurrency: 4, price: null, clock: systemClock },
    ...{ fetch: never, attempts: { open: never }, ...more },
  });
  return {
    cache,
    generateLocally,
    ask: (parts: RequestPart[], control = {}, asked = model) =>
      ask({ model: asked, parts, trial: 0 }, control),
  };
}

test('a model is named by its id or its repository, and its settings pin its weights', async () => {
  expect(model).toMatchObject({ temperature: 0, maxTokens: 256, reasoning: null });
  expect(model.baseUrl).toMatch(/^browser:HuggingFaceTB\/SmolVLM2-256M-Video-Instruct@\w{40}$/);
  for (const name of [
    'HuggingFaceTB/SmolVLM2-256M-Video-Instruct',
    'smolvlm2-256m-video-instruct',
  ]) {
    expect(modelSettings({ provider: 'browser', model: name })).toEqual(model);
  }
  expect(modelSettings(model)).toEqual(model);
  expect(await findPrice(model)).toEqual({ inputUsdPerMillion: 0, outputUsdPerMillion: 0 });
});

test.each([
  [{ model: 'gpt-4o' }, /No model called "gpt-4o".*smolvlm2-256m/],
  [{ baseUrl: 'http://127.0.0.1:1/v1' }, /has no server/],
  [{ reasoning: 'high' as const }, /does not reason/],
])('%o is refused', (change, message) => {
  expect(() => modelSettings({ ...model, ...change })).toThrow(message);
});

test('parts reach the model in order, and the reply is free, counted and cached', async () => {
  const { ask, generateLocally } = setUp(undefined, { budget: { maxCostUsd: 0, spentUsd: 0 } });
  const parts = [
    text('Earlier:'),
    framesOf(2),
    text('Now:'),
    framesOf(1),
    text('One'),
    text('Two'),
  ];
  expect(replyOf(await ask(parts))).toMatchObject({
    ...{ text: 'B', finish: 'complete', costUsd: 0, frameTimesSeconds: [0.5, 1.5, 0.5] },
    usage: { inputTokens: 200, cachedInputTokens: 128, outputTokens: 2 },
    servedModel: expect.stringMatching(/ on WebGPU$/),
  });
  const frame = { kind: 'frame', jpeg: JPEG };
  expect(generateLocally.mock.calls[0]![1]).toEqual({
    maxTokens: 256,
    content: [text('Earlier:'), frame, frame, text('Now:'), frame, text('One\n\nTwo')],
  });
  expect(await ask(parts)).toMatchObject({ cached: true });
  expect(generateLocally).toHaveBeenCalledTimes(1);
});

test('a reply says that it was cut off, and why the GPU did not give it', async () => {
  const fallback = 'WebGPU failed: the GPU device was lost';
  const { ask } = setUp(async () => ({ ...GENERATED, truncated: true, device: 'wasm', fallback }));
  expect(replyOf(await ask([text('Why?')]))).toMatchObject({
    finish: 'truncated',
    notes: [`${fallback}, so the model ran on WebAssembly.`],
  });
});

test.each([
  ['audio', /does not take audio/],
  ['video', /does not take a video file/],
])('a request with %s fails before anything is loaded', async (kind, message) => {
  const { ask, generateLocally } = setUp();
  const part = { kind: 'media', plan: { kind, fingerprint: 'video', silenced: [] }, load: vi.fn() };
  expect(await ask([part as never, text('Why?')])).toEqual({
    kind: 'failed',
    message: expect.stringMatching(message),
  });
  expect([part.load.mock.calls, generateLocally.mock.calls]).toEqual([[], []]);
});

test('a request that does not fit fails alone, but a model that cannot run stops the rest', async () => {
  const { ask, cache, generateLocally } = setUp();
  generateLocally.mockResolvedValueOnce({ kind: 'unfit', message: 'Too long.', device: 'wasm' });
  generateLocally.mockRejectedValueOnce(new Error('Out of memory.'));
  const stopped = { kind: 'stopped', reason: 'fatal', message: 'Out of memory.' };
  expect(await ask([text('1')])).toEqual({ kind: 'failed', message: 'Too long.' });
  expect([await ask([text('2')]), await ask([text('3')])]).toEqual([stopped, stopped]);
  expect(cache.replies.size).toBe(0);
});

test('a run made with other weights is not continued with these', async () => {
  const { ask } = setUp();
  expect(await ask([text('Why?')], {}, { ...model, baseUrl: 'browser:other@0' })).toMatchObject({
    reason: 'fatal',
    message: expect.stringMatching(/Start a new run/),
  });
});

test.each([
  ['pause', 'reply'],
  ['cancel', 'stopped'],
])('after a %s the request under way is a %s, and no other starts', async (name, kind) => {
  const stop = new AbortController();
  const { ask, generateLocally } = setUp(async (_model, _turn, cancel) => {
    await systemClock.sleep(5);
    stop.abort();
    cancel?.throwIfAborted();
    return GENERATED;
  });
  const outcomes = await Promise.all(
    [...'123'].map((n) => ask([text(n)], { [name]: stop.signal })),
  );
  expect(outcomes).toMatchObject([{ kind }, { reason: 'cancelled' }, { reason: 'cancelled' }]);
  expect(generateLocally).toHaveBeenCalledTimes(1);
});
