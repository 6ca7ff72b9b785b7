import type { TextPair } from '../types';
import { SPACE, wordTokens } from './word-tokens';

/** `words` never splits by character, as in a scorer that hands every text to NLTK. */
export type Splitting = 'auto' | 'words';

export interface TokenPair {
  candidate: string[];
  reference: string[];
  byCharacter: boolean;
}

const UNSPACED_SCRIPT = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}]/u;
/** All three scripts lie in this range, which is much quicker to test. */
const HIGH_CODE_UNIT = /[\u2e80-\uffff]/;
const CHARACTER_TOKEN = new RegExp(`[A-Za-z0-9]+|(?!${SPACE})[^]`, 'gu');

/** One Chinese character or kana on either side splits both by character, so that they compare. */
export function tokenisePair(
  { candidate, reference }: TextPair,
  splitting: Splitting = 'auto',
): TokenPair {
  const byCharacter = splitting === 'auto' && (isUnspaced(reference) || isUnspaced(candidate));
  const split = byCharacter ? characterTokens : wordTokens;
  return { candidate: split(candidate), reference: split(reference), byCharacter };
}

function isUnspaced(text: string): boolean {
  return HIGH_CODE_UNIT.test(text) && UNSPACED_SCRIPT.test(text);
}

function characterTokens(text: string): string[] {
  return text.match(CHARACTER_TOKEN) ?? [];
}
