import type { Precision } from './manifest';
import { checkAgainstKnown } from './self-check';

/** The first of the highest, as greedy decoding takes it. No working network gives a NaN. */
export function likeliest(logits: Float32Array): number {
  let best = 0;
  for (let token = 0; token < logits.length; token++) {
    if (Number.isNaN(logits[token])) throw new Error('the model gave an unusable score');
    if (logits[token]! > logits[best]!) best = token;
  }
  return best;
}

export function logSumExp(logits: Float32Array): number {
  const highest = logits[likeliest(logits)]!;
  if (highest === -Infinity) return highest;
  let sum = 0;
  for (const logit of logits) sum += Math.exp(logit - highest);
  return highest + Math.log(sum);
}

/** Scores that Python's Transformers gives to a fixed input; every load must reproduce them. */
export interface KnownLogits {
  expected: number[];
  tolerance: Partial<Record<Precision, number>>;
}

const SAMPLED_LOGITS = 8;

/** Compares a few evenly spaced scores of each step with the known ones. */
export function checkLogits(
  steps: Float32Array[],
  model: { selfCheck: KnownLogits },
  precision: Precision,
): void {
  const found = steps.flatMap((logits) => {
    const stride = Math.floor(logits.length / SAMPLED_LOGITS);
    return Array.from({ length: SAMPLED_LOGITS }, (_, at) => logits[at * stride]!);
  });
  checkAgainstKnown(found, model, precision);
}
