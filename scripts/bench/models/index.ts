// BERTScore and frame embedding on WebAssembly, beside PyTorch on the same cores and weights.
import { join } from 'node:path';
import type { ManifestEntry } from '../../../src/inference/manifest';
import { fetchModel, modelDir } from '../../../tests/interop/model-metrics/references';
import { goldenPairs } from '../../../tests/interop/model-metrics/texts';
import { largestDifference } from '../../../tests/support/largest-difference';
import { REAL_MANIFEST } from '../../../tests/support/tiny-manifest';
import type { Row } from '../part';
import { race } from '../race';
import { withBothSides, type Sides } from './sides';
import type { Timed } from './torch';

const ROUNDS = 3;
const FRAMES = 32;
/** PyTorch gets whichever of these is fastest for it. 64 is the default of `bert_score`. */
const TORCH_BATCHES = [8, 32, 64];

async function fetched(id: string): Promise<ManifestEntry> {
  const model = REAL_MANIFEST.find((listed) => listed.id === id)!;
  await fetchModel(model);
  return model;
}

async function besideTorch(
  work: string,
  ours: () => Promise<Timed>,
  theirs: (batch: number) => Promise<Timed>,
): Promise<Row> {
  // These load the models, and are not timed.
  const [found, expected] = [await ours(), await theirs(TORCH_BATCHES[0]!)];
  const difference = largestDifference(found.numbers, expected.numbers);
  if (!(difference < 1e-3)) throw new Error(`${work} differs from PyTorch's by ${difference}.`);

  const tried: number[] = [];
  for (const batch of TORCH_BATCHES) tried.push((await theirs(batch)).seconds);
  const batch = TORCH_BATCHES[tried.indexOf(Math.min(...tried))]!;
  const times = await race(
    ROUNDS,
    async () => (await ours()).seconds,
    async () => (await theirs(batch)).seconds,
  );
  return {
    work,
    unit: 's',
    ours: times.ours,
    reference: { name: 'PyTorch', value: times.theirs },
    target: { atMost: 2 },
    note:
      `${times.range((ours, theirs) => ours / theirs)}; ${found.threads} threads against ` +
      `${expected.threads} at batch size ${batch}; largest difference ${difference.toExponential(1)}`,
  };
}

async function bertScore({ page, torch }: Sides, id: string, count: number): Promise<Row> {
  const model = await fetched(id);
  const pairs = goldenPairs(model.language, count);
  return besideTorch(
    `BERTScore, ${pairs.length} pairs, ${id}`,
    () => page('bertScore', id, 'fp32', pairs),
    (batch) => torch('bert_score', modelDir(model), model.layer, pairs, batch),
  );
}

async function frameEmbedding({ page, torch }: Sides, id: string): Promise<Row> {
  const model = await fetched(id);
  const weights = join(modelDir(model), model.files.weights.name);
  const frames = await page('sampleFrames', FRAMES);
  const encoded = frames.map((jpeg) => Buffer.from(jpeg).toString('base64'));
  return besideTorch(
    `Frame embedding, ${FRAMES} frames, ${id}`,
    () => page('embedFrames', id, frames),
    (batch) => torch('embed_frames', weights, encoded, batch),
  );
}

export const usual = withBothSides(async function* (sides) {
  yield await bertScore(sides, 'distilroberta-base', 150);
  yield await frameEmbedding(sides, 'clip-vit-b32');
});

export const large = withBothSides(async function* (sides) {
  yield await bertScore(sides, 'roberta-large', 50);
});

/** What bounds the ratios: the speed of the matrix product. Then the cost of 8-bit weights. */
export const engines = withBothSides(async function* ({ page, torch }) {
  const size = [200, 768, 3072, 30] as const;
  const gigaflops = size.reduce<number>((product, factor) => product * factor, 2e-9);
  const theirs = async (): Promise<number> => (await torch<Timed>('multiply', ...size)).seconds;
  const names = { kernels: 'our kernel', runtime: 'ONNX Runtime' };
  for (const engine of ['kernels', 'runtime'] as const) {
    const times = await race(ROUNDS, () => page('multiply', engine, ...size), theirs);
    yield {
      work: `Matrix product on one thread, ${names[engine]}`,
      unit: 'GFLOP/s',
      ours: gigaflops / times.ours,
      reference: { name: 'PyTorch', value: gigaflops / times.theirs },
    };
  }

  const { id } = await fetched('distilroberta-base');
  const pairs = goldenPairs('en', 50);
  const secondsAt = async (precision: string): Promise<number> => {
    await page('bertScore', id, precision, pairs);
    return (await page('bertScore', id, precision, pairs)).seconds;
  };
  yield {
    work: `BERTScore at int8, ${pairs.length} pairs, ${id}`,
    unit: 's',
    ours: await secondsAt('int8'),
    reference: { name: 'ours at fp32', value: await secondsAt('fp32') },
  };
});
