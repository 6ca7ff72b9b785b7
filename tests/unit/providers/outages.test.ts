import { expect, onTestFinished, test } from 'vitest';
import { createAsk } from '../../../src/providers/ask';
import { startProviderServer } from '../../support/provider-server';
import { replyOf, setUp } from './harness';

const MINUTE_MS = 60_000;

/** A server with a far-away name, reached through a network that the test can take away. */
async function behindNetwork(cause: object | undefined, reported: boolean) {
  const context = await setUp({ choice: { baseUrl: 'https://models.invalid/v1' } });
  const outage = { untilMs: -1, questionsLost: 0 };
  const isUp = () => context.clock.now() >= outage.untilMs;
  const ask = createAsk({
    ...context.options,
    network: { isOnline: () => !reported || isUp() },
    async fetch(url, init) {
      if (isUp()) return context.options.fetch(url, init);
      if (init?.method === 'POST') outage.questionsLost += 1;
      throw new TypeError('Failed to fetch', { cause });
    },
  });
  return { ...context, ask, outage };
}

test('a reported loss of the network is waited out, with nothing sent', async () => {
  const { ask, request, outage, state, events } = await behindNetwork(undefined, true);
  outage.untilMs = 35 * MINUTE_MS;
  expect(replyOf(await ask(request())).text).toBe('A');
  expect([outage.questionsLost, state.marks]).toEqual([0, 0]);
  expect(events[0]).toMatchObject({ kind: 'waiting', reason: 'offline' });
});

test.each([
  ['Node', { code: 'EAI_AGAIN' }, 0],
  ['a browser', undefined, 4],
])('an unreported loss in %s uses up no retries', async (_where, cause, marks) => {
  const { ask, request, outage, state } = await behindNetwork(cause, false);
  await ask(request('Before'));
  outage.untilMs = 10 * MINUTE_MS;
  const outcomes = await Promise.all([...'abcdefghij'].map((text) => ask(request(text))));
  expect(outcomes.map(({ kind }) => kind)).toEqual(Array(10).fill('reply'));
  // Only the four that were already on their way.
  expect([outage.questionsLost, state.marks]).toEqual([4, marks]);
});

test('a pause ends the wait for the network', async () => {
  const { ask, request, outage, clock } = await behindNetwork(undefined, true);
  outage.untilMs = Infinity;
  const pause = new AbortController();
  void clock.sleep(MINUTE_MS).then(() => pause.abort());
  expect(await ask(request(), { pause: pause.signal })).toMatchObject({ reason: 'cancelled' });
});

test.each([[{ code: 'ENOTFOUND' }], [undefined]])(
  'a host that never answers ends the run within seconds (%j)',
  async (cause) => {
    const { ask, request, outage, clock, state } = await behindNetwork(cause, false);
    outage.untilMs = Infinity;
    expect(await ask(request())).toMatchObject({
      reason: 'fatal',
      message: expect.stringMatching(/Nothing answers at models\.invalid.*Check the URL/),
    });
    expect(clock.now()).toBeLessThan(10_000);
    expect(state.marks).toBe(0);
  },
);

test.each([true, false])('a local server that dies ends the run (online: %s)', async (online) => {
  const { ask, request, server, clock, state } = await setUp({
    ask: { network: { isOnline: () => online } },
  });
  await ask(request('Before'));
  await server.close();
  expect(await ask(request())).toMatchObject({
    reason: 'fatal',
    message: expect.stringMatching(/ECONNREFUSED.*server is running/),
  });
  expect(clock.now()).toBeLessThan(6 * MINUTE_MS);
  expect(state.marks).toBe(0);
});

test('a local server that restarts is waited for', async () => {
  const { ask, request, server, clock, state } = await setUp();
  await ask(request('Before'));
  await server.close();
  const outcome = ask(request());
  await clock.sleep(30_000);
  state.fetching += 1;
  const restarted = await startProviderServer({ port: server.port, respond: () => 'B' });
  state.fetching -= 1;
  onTestFinished(restarted.close);
  expect(replyOf(await outcome).text).toBe('B');
});

test('sleep does not time out a reply that still arrives', async () => {
  const { ask, request, server, clock, state } = await setUp({
    async respond() {
      clock.jump(8 * 60 * MINUTE_MS);
      state.hanging = 1;
      await clock.sleep(5000);
      state.hanging = 0;
      return 'B';
    },
  });
  expect(replyOf(await ask(request())).text).toBe('B');
  expect(server.requests).toHaveLength(1);
});

test('connections that sleep breaks use up no retries', async () => {
  const { ask, request, clock, state } = await setUp({
    respond({ attempt }) {
      if (attempt > 6) return 'B';
      clock.jump(60 * MINUTE_MS);
      return { fault: 'cut' };
    },
  });
  expect(replyOf(await ask(request())).text).toBe('B');
  expect(state.marks).toBe(6);
});
