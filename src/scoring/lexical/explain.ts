import type { LexicalScore } from '../metrics/types';
import type { TextPair } from '../types';
import { encodeBatch, sidesOf, type Batch } from './batch';
import { countMatches, createAligner, UNMATCHED } from './count-matches';
import { countsOf, scoreCounts } from './formulas';
import { tokenisePair, type Splitting } from './tokenise';

export interface TokenMatch {
  /** An index into `candidateTokens`. */
  candidate: number;
  /** An index into `referenceTokens`. */
  reference: number;
  stage: 'exact' | 'stem' | 'synonym';
}

export interface LexicalExplanation extends LexicalScore {
  candidateTokens: string[];
  referenceTokens: string[];
  /** METEOR's alignment, in candidate order. It ignores case. */
  matches: TokenMatch[];
  chunks: number;
  /** BLEU's clipped counts. They respect case. */
  matchedUnigrams: number;
  matchedBigrams: number;
}

export async function explainLexical(
  pair: TextPair,
  splitting?: Splitting,
): Promise<LexicalExplanation> {
  const tokens = tokenisePair(pair, splitting);
  const batch = await encodeBatch([pair], splitting);
  const counts = countsOf(batch, countMatches(batch), 0);
  return {
    candidateTokens: tokens.candidate,
    referenceTokens: tokens.reference,
    matches: matchesOf(batch),
    chunks: counts.chunks,
    matchedUnigrams: counts.matchedUnigrams,
    matchedBigrams: counts.matchedBigrams,
    ...scoreCounts(counts),
  };
}

function matchesOf(batch: Batch): TokenMatch[] {
  const [candidateIds, referenceIds] = sidesOf(batch, 0);
  const alignment = createAligner(batch)(candidateIds, referenceIds);
  return alignment.flatMap((reference, candidate): TokenMatch[] => {
    if (reference === UNMATCHED) return [];
    // A stage leaves no two free tokens that it could match, so the first that fits made the match.
    const share = (keys: Uint32Array): boolean =>
      keys[candidateIds[candidate]!] === keys[referenceIds[reference]!];
    const stage = share(batch.lowerCase) ? 'exact' : share(batch.stems) ? 'stem' : 'synonym';
    return [{ candidate, reference, stage }];
  });
}
