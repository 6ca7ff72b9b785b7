import { dot } from '../inference/vectors';

/** Each frame's cosine with the query, in the view that suits the query best. */
export function cosines(frames: { vectors: Float32Array[] }[], query: Float32Array): number[] {
  return frames.map(({ vectors }) => Math.max(...vectors.map((vector) => dot(vector, query))));
}

const NEIGHBOUR_SHARE = 1 / 6;

export function smoothed(scores: number[]): number[] {
  return scores.map((score, at) => {
    const pull = (scores[at - 1] ?? score) - score + ((scores[at + 1] ?? score) - score);
    return score + NEIGHBOUR_SHARE * pull;
  });
}

/** The score of a frame that has nothing to do with the query, and the best one. */
export function scoreRange(scores: number[]): { background: number; best: number } {
  const sorted = scores.toSorted((a, b) => a - b);
  return { background: sorted[Math.floor(sorted.length / 4)]!, best: sorted.at(-1)! };
}

/** How far a frame has to be along the way from the background to the best. */
const RELATIVE_LEVEL = { text: 0.6, portrait: 0.5 };

export function relativeThreshold(scores: number[], kind: keyof typeof RELATIVE_LEVEL): number {
  const { background, best } = scoreRange(scores);
  return background + RELATIVE_LEVEL[kind] * (best - background);
}

/** Positions in `scores`, highest first. Of equal ones, the earliest comes first. */
export const bestFirst = (scores: number[]): number[] =>
  [...scores.keys()].sort((a, b) => scores[b]! - scores[a]!);
