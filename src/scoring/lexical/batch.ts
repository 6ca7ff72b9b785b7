import type { TextPair } from '../types';
import { porterStem } from './porter';
import { isSplitByCharacter, splitText, type Splitting } from './tokenise';
import { WordIds } from './word-ids';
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
  /** By token id. A word that always has an exact match stands for its own stem. */
  stems: Uint32Array<ArrayBuffer>;
  /** Stem s accepts the stems in `synonyms` from `synonymBounds[s]` to `synonymBounds[s + 1]`. */
  synonymBounds: Uint32Array<ArrayBuffer>;
  synonyms: Uint32Array<ArrayBuffer>;
  pairsSplitByCharacter: number;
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

/** Stems and looks up a word at most once, and only if some pair has no plainer match for it. */
export async function encodeBatch(
  pairs: TextPair[],
  splitting: Splitting = 'auto',
): Promise<Batch> {
  const ids = new WordIds();
  const { tokens, bounds, pairsSplitByCharacter } = tokenIds(pairs, splitting, ids);
  const lowerCase = new Uint32Array(ids.words.length).map((_, id) => {
    const lower = ids.words[id]!.toLowerCase();
    return lower === ids.words[id] ? id : ids.add(lower);
  });

  const unmatched = leftOver(tokens, bounds, lowerCase, ids.words.length);
  const stemByWord = new Uint32Array(unmatched.length).map((_, id) => {
    const stem = unmatched[id] ? porterStem(ids.words[id]!) : ids.words[id]!;
    return stem === ids.words[id] ? id : ids.add(stem);
  });
  const stems = lowerCase.map((word) => stemByWord[word]!);

  const needsWordNet = pairs.some(({ candidate, reference }) =>
    [candidate, reference].every(mayBeInWordNet),
  );
  const synonymsOf = needsWordNet ? await loadWordNet() : () => [];
  const table = synonymTable(ids, leftOver(tokens, bounds, stems, ids.words.length), synonymsOf);
  return { tokens, bounds, lowerCase, stems, ...table, pairsSplitByCharacter };
}

function tokenIds(
  pairs: TextPair[],
  splitting: Splitting,
  ids: WordIds,
): Pick<Batch, 'tokens' | 'bounds' | 'pairsSplitByCharacter'> {
  let tokens = new Uint32Array(64);
  let count = 0;
  const take = (text: string, start: number, end: number): void => {
    if (count === tokens.length) {
      const full = tokens;
      (tokens = new Uint32Array(2 * count)).set(full);
    }
    tokens[count++] = ids.add(text, start, end);
  };
  const bounds = new Uint32Array(2 * pairs.length + 1);
  let pairsSplitByCharacter = 0;
  pairs.forEach((pair, at) => {
    const byCharacter = isSplitByCharacter(pair, splitting);
    if (byCharacter) pairsSplitByCharacter++;
    splitText(pair.candidate, byCharacter, take);
    bounds[2 * at + 1] = count;
    splitText(pair.reference, byCharacter, take);
    bounds[2 * at + 2] = count;
  });
  return { tokens: tokens.subarray(0, count), bounds, pairsSplitByCharacter };
}

const [IN_CANDIDATE, IN_REFERENCE] = [1, 2];

/** By key, the sides on which some pair has more of it than the other side can match. */
function leftOver(
  tokens: Uint32Array,
  bounds: Uint32Array,
  keys: Uint32Array,
  keyCount: number,
): Uint8Array {
  const sides = new Uint8Array(keyCount);
  const excess = new Int32Array(keyCount);
  for (let bound = 2; bound < bounds.length; bound += 2) {
    const start = bounds[bound - 2]!;
    const middle = bounds[bound - 1]!;
    const end = bounds[bound]!;
    for (let at = start; at < end; at++) excess[keys[tokens[at]!]!]! += at < middle ? 1 : -1;
    for (let at = start; at < end; at++) {
      const key = keys[tokens[at]!]!;
      if (excess[key] !== 0) sides[key]! |= excess[key]! > 0 ? IN_CANDIDATE : IN_REFERENCE;
      excess[key] = 0;
    }
  }
  return sides;
}

/** From the stems that are left over in a candidate to those left over in a reference, each once. */
function synonymTable(
  ids: WordIds,
  sides: Uint8Array,
  synonymsOf: SynonymLookup,
): Pick<Batch, 'synonymBounds' | 'synonyms'> {
  const synonyms: number[] = [];
  const synonymBounds = new Uint32Array(sides.length + 1);
  ids.words.forEach((word, id) => {
    for (const name of sides[id]! & IN_CANDIDATE ? synonymsOf(word) : []) {
      const other = name === word ? undefined : ids.find(name);
      if (other === undefined || !(sides[other]! & IN_REFERENCE)) continue;
      if (!synonyms.includes(other, synonymBounds[id])) synonyms.push(other);
    }
    synonymBounds[id + 1] = synonyms.length;
  });
  return { synonymBounds, synonyms: new Uint32Array(synonyms) };
}

/** Every WordNet entry has an ASCII letter or digit. */
function mayBeInWordNet(text: string): boolean {
  return /[a-z0-9]/.test(text.toLowerCase());
}
