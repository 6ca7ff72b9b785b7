import fc from 'fast-check';
import { expect, test } from 'vitest';
import { attempt } from '../../../src/providers/attempt';
import { systemClock } from '../../../src/providers/clock';
import { linkTo } from '../../../src/providers/list-models';
import { modelSettings } from '../../../src/providers/model-settings';
import { ONE_PER_PROTOCOL } from './harness';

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

test.each(ONE_PER_PROTOCOL)('%s: any body gives an outcome, and no error a reply', (provider) => {
  const model = modelSettings({ provider, model: 'm', baseUrl: 'https://models.invalid/v1' });
  const call = { method: 'POST' as const, url: model.baseUrl, headers: {} };
  const statuses = fc.constantFrom(200, 400, 429, 500);
  const property = fc.asyncProperty(statuses, body, async (status, json) => {
    const fetch = async () => Response.json(json, { status });
    const link = linkTo(model, { fetch, clock: systemClock });
    const result = await attempt(link, model, call, { timeoutMs: 60_000 });
    if (result.kind === 'problem') {
      expect(result.problem.message).toMatch(/^models\.invalid /);
      expect(result.problem.message).not.toMatch(/undefined|\[object/);
    } else expect([status, result]).toMatchObject([200, { text: expect.any(String) }]);
  });
  return fc.assert(property, { seed: 1, numRuns: 300 });
});
