import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { attempt } from '../../../src/providers/attempt';
import { systemClock } from '../../../src/providers/clock';
import { linkTo } from '../../../src/providers/exchange';
import { modelSettings } from '../../../src/providers/model-settings';
import { anthropic } from '../../support/provider-server/anthropic';
import { chatCompletions } from '../../support/provider-server/chat-completions';
import { gemini } from '../../support/provider-server/gemini';
import { ollama } from '../../support/provider-server/ollama';
import { responses } from '../../support/provider-server/responses';
import { sentEvent } from '../../support/provider-server/types';
import { replyOf, setUp } from './harness';

const usage = { inputTokens: 90, outputTokens: 10 };
const price = { inputUsdPerMillion: 1, outputUsdPerMillion: 1 };

function read(provider: string, body: string | ReadableStream) {
  const model = modelSettings({ provider, model: 'm', baseUrl: 'https://models.invalid/v1' });
  const link = linkTo(model, { fetch: async () => new Response(body), clock: systemClock });
  return attempt(
    link,
    model,
    { method: 'POST', url: model.baseUrl, headers: {} },
    { timeoutMs: 60_000 },
  );
}

describe.each([
  ['Chat Completions', 'openai', 'm', chatCompletions],
  ['Responses', 'openai', 'gpt-5-pro', responses],
  ['Messages', 'anthropic', 'm', anthropic],
  ['Gemini', 'gemini', 'm', gemini],
  ['Ollama', 'ollama', 'm', ollama],
])('%s', (_, provider, model, dialect) => {
  const asked = { model, parts: [], maxTokens: 99, streams: true };
  const streamOf = (text: string) =>
    dialect.stream({ text, finish: 'complete', reasoning: 'Perhaps A', usage }, asked, {
      stream_options: {},
    });

  test('a stream reads as the whole reply does', () => {
    const texts = fc.string({ unit: 'binary', minLength: 1 }).filter((text) => !!text.trim());
    const property = fc.asyncProperty(texts, async (text) => {
      const whole = dialect.reply(
        { text, finish: 'complete', reasoning: 'Perhaps A', usage },
        model,
      );
      const expected = await read(provider, JSON.stringify(whole));
      expect(expected).toMatchObject({ text, usage, reasoned: true });
      expect(await read(provider, streamOf(text).join(''))).toEqual({
        ...expected,
        streamed: true,
      });
    });
    return fc.assert(property, { seed: 1, numRuns: 20 });
  });

  test('a stream that is cut anywhere gives all the text or none', async () => {
    const text = 'Not A. It is B.';
    const whole = streamOf(text).join('');
    for (let length = 1; length < whole.length; length += 23) {
      const result = await read(provider, whole.slice(0, length));
      expect(result).toMatchObject(
        result.kind === 'reply' ? { text } : { problem: { possiblyBilled: true } },
      );
    }
  });

  test('a stream that ends early is asked again, and may have been billed', async () => {
    const { ask, request, state } = await setUp({
      choice: { provider, model },
      respond: ({ index }) =>
        index ? 'B' : { fault: 'end-early', text: 'A, or rather B, I think' },
    });
    expect([replyOf(await ask(request())).text, state.marks]).toEqual(['B', 1]);
  });

  test('a server that will not stream is read too', async () => {
    const { ask, request } = await setUp({ choice: { provider, model }, streams: false });
    expect(replyOf(await ask(request())).text).toBe('A');
  });
});

const delta = (content: string, finish_reason?: string) =>
  sentEvent({ choices: [{ delta: { content }, finish_reason }] });
const DONE = 'data: [DONE]\n\n';

test.each([
  [
    'an error after some text',
    delta('A') + sentEvent({ error: { code: 429, message: 'Slow' } }) + DONE,
  ],
  ['a damaged event', `${delta('Not ')}data: {"choi\n\n${delta('B', 'stop')}${DONE}`],
  ['a reason that is an error', delta('A', 'error') + DONE],
])('%s is no reply', async (_, body) => {
  expect(await read('openrouter', body)).toMatchObject({ problem: { possiblyBilled: true } });
});

test('a whole stream is a reply although its connection stays open', async () => {
  const bytes = new TextEncoder().encode(delta('B', 'stop') + DONE);
  const open = new ReadableStream({ start: (stream) => stream.enqueue(bytes) });
  expect(await read('vllm', open)).toMatchObject({ text: 'B' });
});

test("Moonshot's counts are found in the last choice", async () => {
  const counts = { prompt_tokens: 90, completion_tokens: 10 };
  const last = sentEvent({ choices: [{ delta: {}, finish_reason: 'stop', usage: counts }] });
  expect(await read('moonshot', delta('B') + last + DONE)).toMatchObject({ text: 'B', usage });
});

test.each([
  ['streams or nothing', { choice: { model: 'qwen3-omni' } }, true],
  ['may not stream', { unsupported: ['stream'] }, undefined],
  [
    'streams or nothing, without options',
    { choice: { model: 'qwen3-omni' }, unsupported: ['stream_options'] },
    true,
  ],
])('a model that %s answers', async (_, setup, stream) => {
  const { ask, request, server } = await setUp(setup);
  expect(replyOf(await ask(request())).text).toBe('A');
  expect(server.requests.map(({ body }) => body.stream)).toEqual([stream]);
});

test('a paid server whose streams have no counts is then asked for whole replies', async () => {
  const { ask, request } = await setUp({
    ask: { price },
    respond: ({ body }) => ({ text: 'A', usage: body.stream ? null : usage }),
  });
  expect(replyOf(await ask(request('a'))).costUsd).toBeNull();
  expect(replyOf(await ask(request('b'))).costUsd).toBeCloseTo(0.0001, 9);
});
