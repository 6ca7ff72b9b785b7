import { beforeAll, describe, expect, test } from 'vitest';
import type { PrecisionRecall } from '../../src/scoring/metrics/types';
import type { TextPair } from '../../src/scoring/types';
import { largestDifference } from '../support/largest-difference';
import { EDGE_PAIRS, LONG_PAIR } from '../support/model-cases';
import { REAL_MANIFEST } from '../support/tiny-manifest';
import { openBuiltPage } from './model-metrics/built-page';
import { fetchModel, reference, type Reference } from './model-metrics/references';
import { awkwardTexts, goldenPairs, tokenisedDifferently } from './model-metrics/texts';

const isFull = process.env.THROUGHLINE_INTEROP === 'full';
const models = REAL_MANIFEST.filter(({ id, use }) =>
  isFull ? use === 'bertscore' : id === 'distilroberta-base',
);

let built: Awaited<ReturnType<typeof openBuiltPage>>;
beforeAll(async () => {
  built = await openBuiltPage();
  return built.close;
});

test('the page loads neither the worker nor the runtime until a score is asked for', () => {
  expect(built.sitePaths).toEqual(['/app/index.html', expect.stringMatching(/index-.*\.js$/)]);
});

describe.each(models)('$id', (model) => {
  // A blank pair scores 0 whatever the model does, so it does not count among the shortest.
  const size = ({ candidate, reference }: TextPair) =>
    candidate.trim() && reference.trim() ? candidate.length + reference.length : 1e9;
  const ordinary = goldenPairs(model.language, 30).sort((a, b) => size(a) - size(b));
  const pairs = [...ordinary, ...EDGE_PAIRS, LONG_PAIR];
  const texts = awkwardTexts();
  let expected: Reference;

  beforeAll(async () => {
    await fetchModel(model);
    expected = await reference(model, { pairs, texts });
  });

  test("the manifest's self-check holds bert_score's numbers", () => {
    expect(largestDifference(model.selfCheck.expected, expected.selfCheck)).toBeLessThan(1e-5);
  });

  test("tokens equal bert_score's", () => {
    expect(tokenisedDifferently(model, texts, expected.ids)).toEqual([]);
  });

  test.each([
    ['fp32', 'wasm', pairs.length, 1e-3],
    ['int8', 'wasm', ordinary.length, 1e-2],
    // WebGPU is emulated where there is no GPU, so it gets only the shortest pairs.
    ['fp32', 'webgpu', 3, 1e-3],
  ] as const)('%s on %s: %i pairs within %f', async (precision, device, count, tolerance) => {
    const choice = { model: model.id, precision, device };
    const { scores, method } = await built.bertScore(pairs.slice(0, count), choice);
    expect(method).not.toHaveProperty('fallback');
    expect(method).toMatchObject({ ...choice, layer: model.layer });

    const wanted = expected.scores.slice(0, count) as PrecisionRecall[];
    const largest = largestDifference(scores, wanted);
    const shift = scores.reduce((sum, { f1 }, at) => sum + f1 - wanted[at]!.f1, 0) / count;
    console.log(
      `${precision} on ${device}, ${count} pairs: largest difference ${largest.toExponential(1)}, ` +
        `mean F1 moved by ${shift.toExponential(1)}`,
    );
    expect(largest).toBeLessThan(tolerance);
  });
});
