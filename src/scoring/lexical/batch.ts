import { porterStem } from './porter';
import type { TokenPair } from './tokenise';
import { loadWordNet } from './wordnet';

/**
 * Pairs as numbers, which is all that match counting needs, on the CPU or the GPU. Tokens, their
 * lower-case forms and their stems share one set of ids.
 */
export interface Batch {
  /** The ids of each pair's candidate, then its reference. */
  tokens: Uint32Array<ArrayBuffer>;
  /** Pair p's candidate starts at `bounds[2p]`, its reference at `[2p + 1]`; it ends at `[2p + 2]`. */
  bounds: Uint32Array<ArrayBuffer>;
  /** By token id. */
  lowerCase: Uint32Array<ArrayBuffer>;
  /** By token id. */
  stems: Uint32Array<ArrayBuffer>;
  /** Stem s accepts the stems in `synonyms` from `synonymBounds[s]` to `synonymBounds[s + 1]`. */
  synonymBounds: Uint32Array<ArrayBuffer>;
  synonyms: Uint32Array<ArrayBuffer>;
}

export function pairCount(batch: Batch): number {
  return batch.bounds.length >> 1;
}

export function sidesOf(
  { tokens, bounds }: Batch,
  pair: number,
): [candidate: Uint32Array, reference: Uint32Array] {
  const middle = bounds[2 * pair + 1];
  return [tokens.subarray(bounds[2 * pair], middle), tokens.subarray(middle, bounds[2 * pair + 2])];
}

/** Shares the batch's memory. `end` may lie past the last pair. */
export function sliceBatch(batch: Batch, start: number, end: number): Batch {
  return { ...batch, bounds: batch.bounds.subarray(2 * start, 2 * end + 1) };
}

/** Stems and looks up each distinct word once, however many pairs hold it. */
export async function encodeBatch(pairs: Iterable<TokenPair>): Promise<Batch> {
  const ids = new Map<string, number>();
  const idOf = (word: string): number => {
    let id = ids.get(word);
    if (id === undefined) ids.set(word, (id = ids.size));
    return id;
  };

  const tokens: number[] = [];
  const bounds = [0];
  let needsWordNet = false;
  for (const { candidate, reference } of pairs) {
    for (const side of [candidate, reference]) {
      for (const token of side) tokens.push(idOf(token));
      bounds.push(tokens.length);
    }
    needsWordNet ||= candidate.some(mayBeInWordNet) && reference.some(mayBeInWordNet);
  }

  const lowerWords = Array.from(ids.keys(), (token) => token.toLowerCase());
  const stemWords = lowerWords.map(porterStem);
  const lowerCase = Uint32Array.from(lowerWords, idOf);
  const stems = Uint32Array.from(stemWords, idOf);

  const synonymsOf = needsWordNet ? await loadWordNet() : () => [];
  const stemSet = new Set(stemWords);
  const synonyms: number[] = [];
  const synonymBounds = [0];
  for (const word of ids.keys()) {
    if (stemSet.has(word)) {
      const present = synonymsOf(word).filter((name) => name !== word && stemSet.has(name));
      for (const name of new Set(present)) synonyms.push(idOf(name));
    }
    synonymBounds.push(synonyms.length);
  }

  return {
    tokens: new Uint32Array(tokens),
    bounds: new Uint32Array(bounds),
    lowerCase,
    stems,
    synonymBounds: new Uint32Array(synonymBounds),
    synonyms: new Uint32Array(synonyms),
  };
}

/** Every WordNet entry has an ASCII letter or digit. */
function mayBeInWordNet(token: string): boolean {
  return /[a-z0-9]/.test(token.toLowerCase());
}
