import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { bindKey, scrubMessage, scrubReply } from '../../../src/providers/api-key';
import { listModels } from '../../../src/providers/list-models';
import { modelSettings } from '../../../src/providers/model-settings';
import { testConnection } from '../../../src/providers/test-connection';
import { startProviderServer } from '../../support/provider-server';
import { ONE_PER_PROTOCOL, SECRET, setUp } from './harness';

const ELSEWHERE = 'https://models.invalid/v1';

test.each([' sk-1\n', '"sk-1"', 'Bearer sk-1', '\ufeffsk-1\u200b'])('%j is tidied', (pasted) => {
  expect(bindKey(ELSEWHERE, pasted)).toEqual({ origin: 'https://models.invalid', secret: 'sk-1' });
});

test.each(['sk-12\n34', 'sk-12…34'])('%j is refused without being repeated', (pasted) => {
  expect(() => bindKey(ELSEWHERE, pasted)).toThrow(/^The key holds[^\d]*$/);
});

test('a key for another origin is sent nowhere', async () => {
  const key = bindKey(ELSEWHERE, SECRET);
  const { ask, request, server, model } = await setUp({ ask: { key } });
  expect(await ask(request())).toMatchObject({ reason: 'fatal' });
  expect(await listModels(model, { key, fetch })).toMatchObject({ kind: 'bad-key' });
  expect(await testConnection(model, { key, fetch })).toMatchObject({ kind: 'bad-key' });
  expect(server.log).toEqual([]);
});

test('a hosted provider is not called without a key', async () => {
  const fetch = vi.fn();
  const model = modelSettings({ provider: 'gemini', model: 'm' });
  expect((await testConnection(model, { fetch })).message).toContain('needs an API key');
  expect(fetch).not.toHaveBeenCalled();
});

test('a server that needs no key is sent no key header', async () => {
  const { ask, request, server } = await setUp({ key: undefined, ask: { key: undefined } });
  await ask(request());
  expect(server.requests[0]?.headers).not.toHaveProperty('authorization');
});

test.each(ONE_PER_PROTOCOL)('a redirect from %s is not followed', async (provider) => {
  const other = await startProviderServer();
  onTestFinished(other.close);
  const { ask, request } = await setUp({
    choice: { provider },
    respond: ({ url }) => ({ status: 307, headers: { location: other.origin + url } }),
  });
  expect(await ask(request())).toMatchObject({
    reason: 'fatal',
    message: expect.stringContaining('redirects'),
  });
  expect(other.log).toEqual([]);
});

describe('a server that repeats the key', () => {
  const padded = `${'x'.repeat(385)} ${SECRET}`;
  test.each([
    { error: 'bad-key' as const },
    { status: 500, body: `Failed for ${encodeURIComponent(SECRET)}` },
    { status: 400, body: { error: { message: padded } } },
    { status: 400, body: { error: { code: 'content_filter', message: SECRET } } },
    { status: 200, body: { choices: [{ error: { message: padded } }] } },
    { status: 200, body: { model: SECRET, choices: [{ message: { content: `Hi ${SECRET}` } }] } },
  ])('gets it into no outcome, event or stored reply (%#)', async (scripted) => {
    const { ask, request, events, cache } = await setUp({ respond: () => scripted });
    const everything = JSON.stringify([await ask(request()), events, [...cache.replies]]);
    expect(everything).toContain('[key]');
    expect(everything).not.toContain('sk-test');
  });

  test('has it removed when it masks the middle', () => {
    expect(scrubMessage('Wrong key: sk-proj-********abcd.', undefined)).toBe('Wrong key: [key].');
  });
});

test.each(['A', 'none', 'anything'])('the stand-in key %j changes no answer', (secret) => {
  const text = 'A, as none of them saw anything';
  expect(scrubReply(text, bindKey(ELSEWHERE, secret))).toBe(text);
});
