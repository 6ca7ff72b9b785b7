// What in-chromium.test.ts runs inside a page, whose origin differs from the provider's.
import { bindKey } from '../../../src/providers/api-key';
import { createAsk } from '../../../src/providers/ask';
import { systemClock as clock } from '../../../src/providers/clock';
import { testConnection } from '../../../src/providers/test-connection';
import { TEST_PICTURE_BASE64 } from '../../../src/providers/test-picture';
import type { FramePlan } from '../../../src/media/types';
import type { ModelSettings } from '../../../src/providers/types';

export function connect(model: ModelSettings, secret: string) {
  return testConnection(model, { key: bindKey(model.baseUrl, secret), fetch });
}

export async function askInTurn(
  model: ModelSettings,
  secret: string,
  plan: FramePlan,
  texts: string[],
) {
  let marks = 0;
  const open = async () => {
    marks += 1;
    return async () => void (marks -= 1);
  };
  const ask = createAsk({
    cache: { get: async () => undefined, put: async () => {}, exclusively: (_, work) => work() },
    attempts: { open },
    key: bindKey(model.baseUrl, secret),
    concurrency: 1,
    price: null,
    fetch,
    clock,
    onEvent: (event) => event.kind === 'waiting' && console.info(`waiting: ${event.reason}`),
  });
  const jpeg = Uint8Array.from(atob(TEST_PICTURE_BASE64), (letter) => letter.charCodeAt(0));
  const frames = { kind: 'frames' as const, plan, load: async () => [{ timeSeconds: 0, jpeg }] };
  const outcomes = [];
  for (const text of texts) {
    outcomes.push(await ask({ model, parts: [frames, { kind: 'text', text }], trial: 0 }));
  }
  return { outcomes, marks };
}
