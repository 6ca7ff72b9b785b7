import { addInto, dot } from '../../inference/vectors';
import { adapted, mapLength, type QueryMap } from './adapter';

/** A query, and frames of one video that do and do not show it. A frame has a vector a view. */
export interface Example {
  vector: Float32Array;
  inside: Float32Array[][];
  outside: Float32Array[][];
}

export interface FitControl {
  signal?: AbortSignal;
  onSteps?(done: number, total: number): void;
}

const TEMPERATURE = 0.02;
const LEARNING_RATE = 0.0005;
const EPOCHS = 20;
const STEPS = { least: 300, most: 6000 };
const STEPS_BETWEEN_PAUSES = 20;
/** A prime, so that stepping by it mixes the videos and still visits every example. */
const STRIDE = 1_000_003;

/**
 * Starts from a map that changes nothing, and descends on the cross-entropy between a softmax over
 * the video's frames and the frames inside the spans.
 */
export async function fitMap(examples: Example[], control: FitControl = {}): Promise<QueryMap> {
  const width = examples[0]!.vector.length;
  const map = new Float32Array(mapLength(width));
  // CLIP's queries all point nearly one way. What tells them apart is what is left without it.
  const mean = new Float32Array(width);
  for (const { vector } of examples) addInto(mean, vector);
  mean.forEach((sum, at) => (mean[at] = sum / examples.length));
  const spread = Math.max(1e-3, 1 - dot(mean, mean));

  const total = Math.min(STEPS.most, Math.max(STEPS.least, EPOCHS * examples.length));
  for (let step = 0; step < total; step++) {
    if (step % STEPS_BETWEEN_PAUSES === 0) {
      control.onSteps?.(step, total);
      await new Promise((resume) => setTimeout(resume));
      control.signal?.throwIfAborted();
    }
    const example = examples[(step * STRIDE) % examples.length]!;
    const own = example.vector.map((value, at) => (value - mean[at]!) / spread);
    const bias = 1 - dot(own, mean);
    const rate = LEARNING_RATE * (1 - step / total);
    gradient(adapted(example.vector, map), example).forEach((slope, row) => {
      const start = row * (width + 1);
      for (let at = 0; at < width; at++) map[start + at]! -= rate * slope * own[at]!;
      map[start + width]! -= rate * slope * bias;
    });
  }
  return map;
}

/** Of the loss, along the sphere on which the query lies. */
function gradient(query: Float32Array, { inside, outside }: Example): Float32Array {
  const best = [...inside, ...outside].map((views) =>
    views
      .map((vector) => ({ vector, cosine: dot(vector, query) }))
      .reduce((a, b) => (b.cosine > a.cosine ? b : a)),
  );
  const weights = best.map(({ cosine }) => Math.exp((cosine - 1) / TEMPERATURE));
  const sum = weights.reduce((a, b) => a + b);
  const slopes = new Float32Array(query.length);
  best.forEach(({ vector }, frame) => {
    const wanted = frame < inside.length ? 1 / inside.length : 0;
    const pull = (weights[frame]! / sum - wanted) / TEMPERATURE;
    for (let at = 0; at < slopes.length; at++) slopes[at]! += pull * vector[at]!;
  });
  const outwards = dot(slopes, query);
  return slopes.map((slope, at) => slope - outwards * query[at]!);
}
