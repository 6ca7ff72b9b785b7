import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { readBody } from '../../../src/providers/read-body';
import { replyOf, setUp } from './harness';

const MB = 1024 * 1024;

function endless(init: ResponseInit = {}) {
  const sent = { bytes: 0, cancel: vi.fn() };
  const body = new ReadableStream({
    pull: (stream) => (stream.enqueue(new Uint8Array(MB).fill(32)), void (sent.bytes += MB)),
    cancel: sent.cancel,
  });
  return { sent, response: new Response(body, init) };
}

test.each([
  [{}, 18],
  [{ 'content-length': String(16 * MB + 1) }, 1],
])('a reply past 16 MB is dropped at once and not asked again: %j', async (headers, mostMb) => {
  const { sent, response } = endless({ headers });
  const fetch = vi.fn(async () => response);
  const { ask, request, state } = await setUp({ ask: { fetch } });
  expect(await ask(request())).toEqual({
    kind: 'failed',
    message: expect.stringContaining('sent a reply of more than 16 MB'),
  });
  expect(sent.bytes).toBeLessThanOrEqual(mostMb * MB);
  expect([fetch.mock.calls.length, sent.cancel.mock.calls.length, state.marks]).toEqual([1, 1, 1]);
});

test('an endless error is known by its status', async () => {
  const fetch = async () => endless({ status: 401 }).response;
  const { ask, request } = await setUp({ ask: { fetch } });
  expect(await ask(request())).toMatchObject({ message: expect.stringContaining('the key') });
});

test('a reply just within the limit is whole', async () => {
  const text = 'x'.repeat(16 * MB - 1000);
  const { ask, request } = await setUp({ respond: () => text });
  expect(replyOf(await ask(request())).text.length).toBe(text.length);
});

test('any bytes in any pieces read as they do whole', () => {
  const text = fc.string({ unit: 'binary' }).map((each) => new TextEncoder().encode(each));
  const bodies = fc.oneof(text, fc.uint8Array());
  const property = fc.asyncProperty(bodies, fc.integer({ min: 1, max: 5 }), async (bytes, size) => {
    const pieces = new ReadableStream({
      start(stream) {
        for (let at = 0; at < bytes.length; at += size) stream.enqueue(bytes.slice(at, at + size));
        stream.close();
      },
    });
    expect(await readBody(new Response(pieces))).toBe(new TextDecoder().decode(bytes));
  });
  return fc.assert(property, { seed: 1, numRuns: 200 });
});
