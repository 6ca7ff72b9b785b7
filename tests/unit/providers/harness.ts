import { expect, onTestFinished } from 'vitest';
import type { FramePlan } from '../../../src/media/types';
import { bindKey } from '../../../src/providers/api-key';
import { createAsk, type AskOptions } from '../../../src/providers/ask';
import type { Clock } from '../../../src/providers/clock';
import { modelSettings, type ModelChoice } from '../../../src/providers/model-settings';
import { TEST_PICTURE_BASE64 } from '../../../src/providers/test-picture';
import type {
  AskEvent,
  AskOutcome,
  ModelRequest,
  Reply,
  ReplyCache,
  RequestPart,
} from '../../../src/providers/types';
import { startProviderServer, type ProviderServerOptions } from '../../support/provider-server';

export const SECRET = 'sk-test/0123456789';
export const ONE_PER_PROTOCOL = ['openai', 'anthropic', 'gemini'];
export const JPEG = new Uint8Array(Buffer.from(TEST_PICTURE_BASE64, 'base64'));

function eachMillisecond(tick: () => void) {
  const ticker = setInterval(tick, 1);
  onTestFinished(() => clearInterval(ticker));
}

/**
 * Time that jumps to the next timer whenever `isBusy` is false, so that a test waits for real
 * sockets but never for a real delay.
 */
export function virtualClock(isBusy: () => boolean, repeat = eachMillisecond) {
  let nowMs = 0;
  const timers = new Set<{ atMs: number; wake(): void }>();
  repeat(() => {
    const next = [...timers].sort((a, b) => a.atMs - b.atMs)[0];
    if (!next || isBusy()) return;
    nowMs = Math.max(nowMs, next.atMs);
    next.wake();
  });
  const clock: Clock = {
    now: () => nowMs,
    sleep: (durationMs, signal) =>
      new Promise((resolve) => {
        if (signal?.aborted) return resolve();
        const timer = {
          atMs: nowMs + durationMs,
          wake() {
            timers.delete(timer);
            signal?.removeEventListener('abort', timer.wake);
            resolve();
          },
        };
        timers.add(timer);
        signal?.addEventListener('abort', timer.wake);
      }),
  };
  return { ...clock, jump: (durationMs: number) => void (nowMs += durationMs) };
}

export function memoryCache(): ReplyCache & { replies: Map<string, Reply> } {
  const replies = new Map<string, Reply>();
  const locks = new Map<string, Promise<unknown>>();
  return {
    replies,
    get: async (key) => replies.get(key),
    put: async (key, reply) => void replies.set(key, structuredClone(reply)),
    exclusively(key, work) {
      const done = (locks.get(key) ?? Promise.resolve()).then(work, work);
      locks.set(key, done);
      return done;
    },
  };
}

export function planOf(count: number, more: Partial<FramePlan> = {}): FramePlan {
  const timesSeconds = Array.from({ length: count }, (_, index) => index + 0.5);
  const picture = { width: 512, height: 288, quality: 0.8 };
  return { fingerprint: 'video', timesSeconds, ...picture, samplerVersion: 1, ...more };
}

export function framesOf(count: number, jpeg = JPEG) {
  const plan = planOf(count);
  const load = async () => plan.timesSeconds.map((timeSeconds) => ({ timeSeconds, jpeg }));
  return { kind: 'frames' as const, plan, load };
}

export function replyOf(outcome: AskOutcome): Reply {
  if (outcome.kind !== 'reply') throw new Error(`No reply: ${outcome.message}`);
  return outcome.reply;
}

interface Setup extends ProviderServerOptions {
  choice?: Partial<ModelChoice>;
  ask?: Partial<AskOptions>;
}

/** A local server, and an `ask` aimed at it. */
export async function setUp({ choice = {}, ask: askOptions, ...serverOptions }: Setup = {}) {
  const server = await startProviderServer({ key: SECRET, ...serverOptions });
  onTestFinished(async () => {
    await server.close();
    expect(server.violations).toEqual([]);
  });
  const { provider = 'compatible' } = choice;
  const baseUrl = server.baseUrl(provider);
  const model = modelSettings({ provider, model: 'test-model', baseUrl, ...choice });

  /** Set `hanging` to the number of requests that the server will never finish. */
  const state = {
    marks: 0,
    fetching: 0,
    hanging: 0,
    sentAtMs: [] as number[],
    reservedUsd: [] as unknown[],
  };
  const clock = virtualClock(() => state.fetching > state.hanging);
  const localFetch: typeof fetch = async (url, init) => {
    if (init?.method === 'POST') state.sentAtMs.push(clock.now());
    state.fetching += 1;
    try {
      // A test may name a far-away host. The call still goes to the local server.
      const { pathname, search } = new URL(String(url));
      const response = await fetch(server.origin + pathname + search, init);
      // Read here, so that the clock stands still until the body has come or failed.
      const body = await response
        .blob()
        .catch((error) => new ReadableStream({ start: (stream) => stream.error(error) }));
      return new Response(body, response);
    } finally {
      state.fetching -= 1;
    }
  };

  const events: AskEvent[] = [];
  const cache = memoryCache();
  const options: AskOptions = {
    cache,
    attempts: {
      async open(reservedUsd) {
        state.reservedUsd.push(reservedUsd);
        state.marks += 1;
        return async () => void (state.marks -= 1);
      },
    },
    key: bindKey(model.baseUrl, SECRET),
    concurrency: 4,
    price: null,
    fetch: localFetch,
    clock,
    random: () => 0.5,
    onEvent: (event) => events.push(event),
    ...askOptions,
  };
  const request = (text = 'Who?', ...before: RequestPart[]): ModelRequest => ({
    model,
    parts: [...before, { kind: 'text', text }],
    trial: 0,
  });
  const ask = createAsk(options);
  const askMany = (count: number) =>
    Promise.all(Array.from({ length: count }, (_, index) => ask(request(`Question ${index}`))));
  return { server, model, options, ask, askMany, request, cache, clock, events, state };
}
