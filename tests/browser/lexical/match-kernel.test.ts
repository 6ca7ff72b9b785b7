import { afterAll, beforeAll, expect, it } from 'vitest';
import { encodeBatch, sliceBatch } from '../../../src/scoring/lexical/batch';
import { countMatches } from '../../../src/scoring/lexical/count-matches';
import { compileMatchKernel, MAX_SIDE_TOKENS } from '../../../src/scoring/lexical/match-kernel';
import { scoreLexical } from '../../../src/scoring/lexical/score-lexical';
import { goldenPairs } from '../../support/lexical-golden';
import { createPairMaker, mixedPairs } from '../../support/lexical-pairs';

let device;
let kernel;

beforeAll(async () => {
  device = await (await navigator.gpu.requestAdapter()).requestDevice();
  kernel = await compileMatchKernel(device);
});
afterAll(() => device.destroy());

const expectCpuCounts = async (batch) => expect(await kernel(batch)).toEqual(countMatches(batch));

it('gives NLTK’s scores for the golden pairs', async () => {
  const count = async (batch) => ({ counts: await kernel(batch), device: 'webgpu' });
  const { scores } = await scoreLexical(goldenPairs, { count });
  expect(scores).toEqual(
    goldenPairs.map(({ bleu2, meteor }) => ({
      bleu2: expect.closeTo(bleu2, 12),
      meteor: expect.closeTo(meteor, 12),
    })),
  );
});

it('equals the CPU path on 5,000 generated pairs, and on slices of them', async () => {
  const batch = await encodeBatch(mixedPairs(await createPairMaker(1), 5000));
  await expectCpuCounts(batch);
  for (const length of [1, 63, 64, 65]) await expectCpuCounts(sliceBatch(batch, 777, 777 + length));
});

it('equals the CPU path on either side of the length limit', async () => {
  const lengths = [0, 1, 2, MAX_SIDE_TOKENS - 1, MAX_SIDE_TOKENS, MAX_SIDE_TOKENS + 1, 20_000];
  const repeat = (words, length) =>
    Array.from({ length }, (_, at) => words[at % words.length]).join(' ');
  const pairs = lengths.flatMap((candidateLength) =>
    lengths.map((referenceLength) => ({
      candidate: repeat(['the', 'car', 'went', 'Far', 'runs'], candidateLength),
      reference: repeat(['go', 'far', 'the', 'car', 'auto', 'running'], referenceLength),
    })),
  );
  await expectCpuCounts(await encodeBatch(pairs));
});

it('counts a batch with no pairs, and one with no tokens', async () => {
  expect(await kernel(await encodeBatch([]))).toHaveLength(0);
  const blank = await encodeBatch([{ candidate: '', reference: ' ' }]);
  expect([...(await kernel(blank))]).toEqual([0, 0, 0, 0]);
});
