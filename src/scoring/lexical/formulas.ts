import type { LexicalScore } from '../metrics/types';
import type { Batch } from './batch';
import { COUNTS_PER_PAIR } from './count-matches';

interface PairCounts {
  candidateLength: number;
  referenceLength: number;
  matchedUnigrams: number;
  matchedBigrams: number;
  aligned: number;
  chunks: number;
}

export function countsOf({ bounds }: Batch, counts: Uint32Array, pair: number): PairCounts {
  const at = pair * COUNTS_PER_PAIR;
  return {
    candidateLength: bounds[2 * pair + 1]! - bounds[2 * pair]!,
    referenceLength: bounds[2 * pair + 2]! - bounds[2 * pair + 1]!,
    matchedUnigrams: counts[at]!,
    matchedBigrams: counts[at + 1]!,
    aligned: counts[at + 2]!,
    chunks: counts[at + 3]!,
  };
}

/** Always on the CPU: WebGPU has no double precision. */
export function scoreCounts(counts: PairCounts): LexicalScore {
  return { bleu2: bleu2(counts), meteor: meteor(counts) };
}

/** What NLTK's smoothing method 1 puts in place of a count of zero. */
const SMOOTHED_ZERO = 0.1;

function bleu2({
  candidateLength,
  referenceLength,
  matchedUnigrams,
  matchedBigrams,
}: PairCounts): number {
  if (matchedUnigrams === 0) return 0;
  const unigramPrecision = matchedUnigrams / candidateLength;
  const bigramPrecision = (matchedBigrams || SMOOTHED_ZERO) / Math.max(1, candidateLength - 1);
  const brevityPenalty = Math.exp(Math.min(0, 1 - referenceLength / candidateLength));
  return brevityPenalty * Math.sqrt(unigramPrecision * bigramPrecision);
}

const ALPHA = 0.9;
const BETA = 3;
const GAMMA = 0.5;

function meteor({ candidateLength, referenceLength, aligned, chunks }: PairCounts): number {
  if (aligned === 0) return 0;
  const precision = aligned / candidateLength;
  const recall = aligned / referenceLength;
  const mean = (precision * recall) / (ALPHA * precision + (1 - ALPHA) * recall);
  return (1 - GAMMA * (chunks / aligned) ** BETA) * mean;
}
