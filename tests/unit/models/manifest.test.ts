import { expect, test } from 'vitest';
import { endOf, partsOf } from '../../../src/inference/file-parts';
import { CHAT_MODELS } from '../../../src/inference/generation/models';
import { SPEECH_MODELS } from '../../../src/inference/speech/models';
import { LOCAL_MODELS } from '../../../src/inference/manifest';
import { LISTED_MODELS } from '../../../src/inference/model-lists';
import { checkAgainstKnown } from '../../../src/inference/self-check';

test.each(LISTED_MODELS)('$id is pinned to a revision and to hashes, in order', (model) => {
  expect(model.revision).toMatch(/^[0-9a-f]{40}$/);
  for (const file of Object.values(model.files)) {
    let end = 0;
    for (const part of partsOf(file)) {
      expect(part.sha256).toMatch(/^[0-9a-f]{64}$/);
      expect(part.start).toBeGreaterThanOrEqual(end);
      end = endOf(part);
    }
    expect(end).toBeGreaterThan(0);
    expect(end).toBeLessThanOrEqual(file.bytes);
  }
});

test('no two lists share an id, since an id names the storage', () => {
  const ids = LISTED_MODELS.map(({ id }) => id);
  expect(ids).toEqual([...new Set(ids)]);
});

test.each([...LOCAL_MODELS, ...CHAT_MODELS, ...SPEECH_MODELS])(
  "$id's self-check passes only the known numbers",
  (model) => {
    const { expected } = model.selfCheck;
    for (const precision of model.precisions) {
      const check = (found: number[]) => () => checkAgainstKnown(found, model, precision);
      expect(check(expected)).not.toThrow();
      for (const wrong of [expected.with(1, expected[1]! + 0.01), expected.with(0, NaN), []]) {
        expect(check(wrong)).toThrow('self-check');
      }
    }
  },
);
