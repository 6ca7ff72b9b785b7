import { afterAll, expect, it } from 'vitest';
import { createLexicalScorer } from '../../../src/scoring/lexical/lexical-worker';
import { scoreLexical } from '../../../src/scoring/lexical/score-lexical';
import { goldenPairs } from '../../support/lexical-golden';

const scorer = createLexicalScorer();
afterAll(() => scorer.close());

const pair = { candidate: 'The car stopped.', reference: 'The auto stops.' };

it('scores in the worker as on the page', async () => {
  expect(await scorer.score(goldenPairs)).toEqual(await scoreLexical(goldenPairs));
});

it('explains a pair that the page holds as a proxy', async () => {
  const { matches } = await scorer.explain(new Proxy(pair, {}));
  expect(matches.map(({ stage }) => stage)).toEqual(['exact', 'synonym', 'stem', 'exact']);
});

it('offers a large batch to WebGPU, and says if the CPU took it', async () => {
  const { scores, method } = await scorer.score(new Array(50_000).fill(pair));
  expect(new Set(scores.map(({ meteor }) => meteor))).toEqual(new Set([1 - 0.5 / 4 ** 3]));
  const { info } = await navigator.gpu.requestAdapter();
  expect(method.deviceNote ?? method.device).toMatch(
    info.isFallbackAdapter ? /software/ : /webgpu|slower/,
  );
});

it('can be cancelled, and then used again', async () => {
  const cancel = new AbortController();
  const cancelled = scorer.score(new Array(20_000).fill(pair), cancel.signal);
  setTimeout(() => cancel.abort());
  await expect(cancelled).rejects.toMatchObject({ name: 'AbortError' });
  expect((await scorer.score([pair])).scores).toHaveLength(1);
});
