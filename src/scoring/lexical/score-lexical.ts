import type { LexicalScore, Scored } from '../metrics/types';
import type { TextPair } from '../types';
import { encodeBatch, type Batch } from './batch';
import { countMatches } from './count-matches';
import { countsOf, scoreCounts } from './formulas';
import type { Splitting } from './tokenise';

export interface Counted {
  counts: Uint32Array;
  device: 'cpu' | 'webgpu';
  /** Why the CPU counted a batch that was large enough for the GPU. */
  deviceNote?: string;
}

export type MatchCounter = (batch: Batch) => Promise<Counted>;

export interface LexicalOptions {
  splitting?: Splitting;
  /** Counts on the CPU unless another is given. */
  count?: MatchCounter;
}

const countOnCpu: MatchCounter = async (batch) => ({
  counts: countMatches(batch),
  device: 'cpu',
});

const WORD_TOKENISER = 'NLTK word_tokenize, preserve_line=True';

/** Sentence BLEU-2 and METEOR for each pair, equal to NLTK's. */
export async function scoreLexical(
  pairs: TextPair[],
  { splitting = 'auto', count = countOnCpu }: LexicalOptions = {},
): Promise<Scored<LexicalScore>> {
  const batch = await encodeBatch(pairs, splitting);
  const { counts, ...where } = await count(batch);
  return {
    scores: pairs.map((_, pair) => scoreCounts(countsOf(batch, counts, pair))),
    method: {
      equals: 'NLTK 3.10.3',
      tokeniser:
        splitting === 'words'
          ? WORD_TOKENISER
          : `${WORD_TOKENISER}; by character for pairs with Chinese or Japanese`,
      pairsSplitByCharacter: batch.pairsSplitByCharacter,
      bleuSmoothing: 'method1',
      wordnet: '3.0',
      ...where,
    },
  };
}
