import { afterAll, describe, expect, test } from 'vitest';
import { createModelMetrics } from '../../../src/scoring/embeddings/model-metrics';
import type { MetricProgress } from '../../../src/scoring/metrics/types';
import known from '../../fixtures/models/tiny-scores.json';
import { largestDifference } from '../../support/largest-difference';
import { EDGE_PAIRS, LONG_PAIR } from '../../support/model-cases';
import { faultyGpu } from './faulty-gpu';
import { probeFrames, tinyLibrary, tinyMetrics } from './tiny-library';

// The fixture holds what bert_score and PyTorch give for these pairs on the same tiny models.
const PAIRS = [...EDGE_PAIRS, LONG_PAIR];
const CLIP = { model: 'clip-vit-b32', device: 'wasm' } as const;

// Starting a runtime takes seconds, so these tests share one.
const { library } = tinyLibrary();
const gpu = faultyGpu();
const metrics = createModelMetrics(library, gpu.startWorker);
afterAll(metrics.close);

describe.each([
  { device: 'wasm', count: PAIRS.length, truncatedPairs: 1 },
  // WebGPU is emulated where there is no GPU, and that is slow.
  { device: 'webgpu', count: 4, truncatedPairs: 0 },
] as const)('on $device', ({ device, count, truncatedPairs }) => {
  const pairs = PAIRS.slice(0, count);

  test.each([
    ['roberta-large', known.roberta],
    ['bert-base-chinese', known.bert],
  ])("%s gives bert_score's numbers", async (model, expected) => {
    const { scores, method } = await metrics.bertScore(pairs, { model, device });
    expect(method).not.toHaveProperty('fallback');
    expect(method).toMatchObject({ model, layer: 2, precision: 'fp32', device, truncatedPairs });
    expect(largestDifference(scores, expected.scores.slice(0, count))).toBeLessThan(1e-4);
  });

  test('8-bit weights move the scores a little', async () => {
    const choice = { model: 'roberta-large', precision: 'int8', device };
    const { scores, method } = await metrics.bertScore(pairs, choice);
    expect(method).toMatchObject(choice);
    const cost = largestDifference(scores, known.roberta.scores.slice(0, count));
    expect(cost).toBeGreaterThan(1e-5);
    expect(cost).toBeLessThan(5e-3);
  });

  test("EMScore and its parts are PyTorch's", async () => {
    const items = pairs.map((pair) => ({ ...pair, video: 'a.mp4' }));
    const { scores, method } = await metrics.emScore(items, probeFrames, { ...CLIP, device });
    expect(method).toMatchObject({ device, idf: false, truncatedPairs });
    expect(largestDifference(scores, known.clip.scores.slice(0, count))).toBeLessThan(1e-4);
  });
});

// This ends the GPU's worker, so it follows the tests that need it.
test('a GPU with a lost device still ends in right scores, and says so', () =>
  gpu.expectRecovery(metrics, 'a lost device', 'webgpu, then wasm', /WebGPU failed/));

test('scores come back in the order of the input, with progress, however they are batched', async () => {
  const order = Array.from({ length: 150 }, (_, at) => (at * 7) % EDGE_PAIRS.length);
  const events: MetricProgress[] = [];
  const { scores, method } = await metrics.bertScore(
    order.map((at) => new Proxy(EDGE_PAIRS[at]!, {})),
    { model: 'distilroberta-base', device: 'wasm' },
    { onProgress: (event) => events.push(event) },
  );
  const expected = order.map((at) => known.roberta.scores[at]);
  expect(largestDifference(scores, expected)).toBeLessThan(1e-4);
  expect(method.truncatedPairs).toBe(0);

  const totalBytes = library.model('distilroberta-base').downloadBytes;
  expect([...new Set(events.map(({ kind }) => kind))]).toEqual([
    'downloading',
    'preparing',
    'scoring',
  ]);
  expect(events).toContainEqual({ kind: 'downloading', loadedBytes: totalBytes, totalBytes });
  expect(events.filter(({ kind }) => kind === 'scoring').length).toBeGreaterThan(3);
  expect(events.at(-1)).toEqual({ kind: 'scoring', done: 150, total: 150 });
});

test('the similarity map has a labelled row for each candidate token', async () => {
  const choice = { model: 'roberta-large', device: 'wasm' } as const;
  const map = await metrics.tokenSimilarity({ candidate: 'a cat', reference: 'a cat é' }, choice);
  expect(map.candidateTokens).toEqual(['a', 'cat']);
  expect(map.referenceTokens).toEqual(['a', 'cat', '', 'é', 'é']);
  expect(map.similarity.map((row) => row.length)).toEqual([5, 5]);

  const same = await metrics.tokenSimilarity({ candidate: 'a cat', reference: 'a cat' }, choice);
  expect(same.similarity[1]![1]).toBeCloseTo(1, 5);
  expect(same.similarity[0]![1]).toBeLessThan(0.99);
});

test("each answer is set against its own video, and a video's frames are loaded once", async () => {
  const frames = await probeFrames();
  const loaded: string[] = [];
  const loadFrames = async (video: string) => {
    loaded.push(video);
    return video === 'both' ? frames : frames.slice(1);
  };
  const items = ['both', 'one', 'both'].map((video) => ({ ...EDGE_PAIRS[0]!, video }));
  const { scores } = await metrics.emScore(items, loadFrames, CLIP);
  expect(loaded).toEqual(['both', 'one']);
  const offBy = scores.map((score) => largestDifference(score, known.clip.scores[0]) > 1e-4);
  expect(offBy).toEqual([false, true, false]);

  const failing = [
    [() => Promise.reject(new Error('Not decoded.')), /^Not decoded\.$/],
    [async () => [], /both gave no frames/],
    [async () => [new Uint8Array(9)], /a frame of both is not a readable picture/],
  ] as const;
  for (const [load, message] of failing) {
    await expect(metrics.emScore(items, async () => [...(await load())], CLIP)).rejects.toThrow(
      message,
    );
  }
});

test('a wrong choice is named, and nothing is downloaded for it or for no answers', async () => {
  const { metrics, server } = tinyMetrics();
  const scoreWith = (model: string, precision?: string) =>
    metrics.bertScore(EDGE_PAIRS, { model, precision });
  await expect(scoreWith('gpt')).rejects.toThrow(/"gpt".*roberta-large/);
  await expect(scoreWith(CLIP.model)).rejects.toThrow('not a model for BERTScore');
  await expect(scoreWith('roberta-large', 'q4')).rejects.toThrow(/"q4".*fp32 or int8/);
  expect((await metrics.bertScore([], { model: 'roberta-large' })).scores).toEqual([]);
  expect(server.requests).toEqual([]);
});
