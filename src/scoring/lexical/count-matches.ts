import { pairCount, sidesOf, type Batch } from './batch';

/** Counts hold, for each pair in turn: clipped unigrams, clipped bigrams, METEOR matches, chunks. */
export const COUNTS_PER_PAIR = 4;

/** In an alignment, a candidate token that has no reference token. */
export const UNMATCHED = -1;

/** The CPU path. `workers/kernels/lexical-matches.wgsl` must give the same counts. */
export function countMatches(batch: Batch): Uint32Array {
  const counts = new Uint32Array(pairCount(batch) * COUNTS_PER_PAIR);
  const countPair = createPairCounter(batch);
  for (let pair = 0; pair < pairCount(batch); pair++) {
    counts.set(countPair(pair), pair * COUNTS_PER_PAIR);
  }
  return counts;
}

export function createPairCounter(batch: Batch): (pair: number) => number[] {
  const align = createAligner(batch);
  const idCount = batch.lowerCase.length;
  const unused = new Uint32Array(idCount);
  return (pair) => {
    const [candidate, reference] = sidesOf(batch, pair);
    let aligned = 0;
    let chunks = 0;
    align(candidate, reference).forEach((position, index, alignment) => {
      if (position === UNMATCHED) return;
      aligned++;
      if (index === 0 || position === 0 || alignment[index - 1] !== position - 1) chunks++;
    });
    return [
      clippedUnigrams(candidate, reference, unused),
      clippedBigrams(candidate, reference, idCount),
      aligned,
      chunks,
    ];
  };
}

/** `unused` is scratch space by id, all zeros before and after. */
function clippedUnigrams(
  candidate: Uint32Array,
  reference: Uint32Array,
  unused: Uint32Array,
): number {
  let matched = 0;
  for (const id of reference) unused[id]!++;
  for (const id of candidate) {
    if (unused[id] === 0) continue;
    unused[id]!--;
    matched++;
  }
  for (const id of reference) unused[id] = 0;
  return matched;
}

function clippedBigrams(candidate: Uint32Array, reference: Uint32Array, idCount: number): number {
  const unused = new Map<number, number>();
  for (let at = 1; at < reference.length; at++) {
    const bigram = reference[at - 1]! * idCount + reference[at]!;
    unused.set(bigram, (unused.get(bigram) ?? 0) + 1);
  }
  let matched = 0;
  for (let at = 1; at < candidate.length; at++) {
    const bigram = candidate[at - 1]! * idCount + candidate[at]!;
    const left = unused.get(bigram);
    if (!left) continue;
    unused.set(bigram, left - 1);
    matched++;
  }
  return matched;
}

/** Gives each candidate token's position in the reference, or `UNMATCHED`. */
type Aligner = (candidate: Uint32Array, reference: Uint32Array) => number[];

/**
 * NLTK's alignment, in linear time. In each stage (exact, stem, synonym) the candidate's tokens,
 * last to first, take the last free reference token that fits.
 */
export function createAligner({ lowerCase, stems, synonyms, synonymBounds }: Batch): Aligner {
  // The free reference positions of one id form a stack: `top` by id, `below` by position.
  const top = new Int32Array(synonymBounds.length).fill(UNMATCHED);
  const below: number[] = [];

  const itself = (id: number): number => id;
  const latestSynonym = (stem: number): number => {
    let best = stem;
    for (let at = synonymBounds[stem]!; at < synonymBounds[stem + 1]!; at++) {
      if (top[synonyms[at]!]! > top[best]!) best = synonyms[at]!;
    }
    return best;
  };
  const stages = [
    { keys: lowerCase, choose: itself },
    { keys: stems, choose: itself },
    { keys: stems, choose: latestSynonym },
  ];

  return (candidate, reference) => {
    const alignment = new Array<number>(candidate.length).fill(UNMATCHED);
    const taken = new Array<boolean>(reference.length).fill(false);
    for (const { keys, choose } of stages) {
      for (let position = 0; position < reference.length; position++) {
        if (taken[position]) continue;
        const key = keys[reference[position]!]!;
        below[position] = top[key]!;
        top[key] = position;
      }
      for (let index = candidate.length - 1; index >= 0; index--) {
        if (alignment[index] !== UNMATCHED) continue;
        const key = choose(keys[candidate[index]!]!);
        const position = top[key]!;
        if (position === UNMATCHED) continue;
        top[key] = below[position]!;
        alignment[index] = position;
        taken[position] = true;
      }
      for (const id of reference) top[keys[id]!] = UNMATCHED;
    }
    return alignment;
  };
}
