import { porterStem } from './porter';
import type { TokenPair } from './tokenise';
import { loadWordNet, type SynonymLookup } from './wordnet';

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

  const tokenWords = [...ids.keys()];
  const lowerCase = new Uint32Array(tokenWords.length);
  const stems = new Uint32Array(tokenWords.length);
  tokenWords.forEach((token, id) => {
    const lower = token.toLowerCase();
    const stem = porterStem(lower);
    lowerCase[id] = lower === token ? id : idOf(lower);
    stems[id] = stem === token ? id : idOf(stem);
  });

  return {
    tokens: new Uint32Array(tokens),
    bounds: new Uint32Array(bounds),
    lowerCase,
    stems,
    ...synonymTable(ids, stems, needsWordNet ? await loadWordNet() : () => []),
  };
}

/** Only synonyms that occur in the batch as stems are kept, each once. */
function synonymTable(
  ids: Map<string, number>,
  stems: Uint32Array,
  synonymsOf: SynonymLookup,
): Pick<Batch, 'synonymBounds' | 'synonyms'> {
  const isStem = new Uint8Array(ids.size);
  for (const stem of stems) isStem[stem] = 1;
  const synonyms: number[] = [];
  const synonymBounds = new Uint32Array(ids.size + 1);
  ids.forEach((id, word) => {
    for (const name of isStem[id] ? synonymsOf(word) : []) {
      const other = name === word ? undefined : ids.get(name);
      if (other === undefined || !isStem[other]) continue;
      if (!synonyms.includes(other, synonymBounds[id])) synonyms.push(other);
    }
    synonymBounds[id + 1] = synonyms.length;
  });
  return { synonymBounds, synonyms: new Uint32Array(synonyms) };
}

/** Every WordNet entry has an ASCII letter or digit. */
function mayBeInWordNet(token: string): boolean {
  return /[a-z0-9]/.test(token.toLowerCase());
}
