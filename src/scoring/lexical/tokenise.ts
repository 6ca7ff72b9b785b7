import type { TextPair } from '../types';
import { isSpace, type TakeToken } from './spaced-text';
import { splitIntoWords } from './word-tokens';

/** `words` never splits by character, as in a scorer that hands every text to NLTK. */
export type Splitting = 'auto' | 'words';

export interface TokenPair {
  candidate: string[];
  reference: string[];
  byCharacter: boolean;
}

const UNSPACED_SCRIPT = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}]/u;
/** All three scripts lie in these ranges, which are much quicker to test and hold few emoji. */
const HIGH_CODE_UNIT = /[\u2e80-\u9fff\ud81b-\ud83c\ud840-\ud8bf\uf900-\ufaff\uff66-\uff9f]/;

/** One Chinese character or kana on either side splits both by character, so that they compare. */
export function isSplitByCharacter(
  { candidate, reference }: TextPair,
  splitting: Splitting,
): boolean {
  return splitting === 'auto' && (isUnspaced(reference) || isUnspaced(candidate));
}

export function splitText(text: string, byCharacter: boolean, take: TakeToken): void {
  (byCharacter ? splitIntoCharacters : splitIntoWords)(text, take);
}

export function tokenisePair(pair: TextPair, splitting: Splitting = 'auto'): TokenPair {
  const byCharacter = isSplitByCharacter(pair, splitting);
  function tokensOf(side: string): string[] {
    const tokens: string[] = [];
    splitText(side, byCharacter, (text, start, end) => tokens.push(text.slice(start, end)));
    return tokens;
  }
  return { candidate: tokensOf(pair.candidate), reference: tokensOf(pair.reference), byCharacter };
}

function isUnspaced(text: string): boolean {
  return HIGH_CODE_UNIT.test(text) && UNSPACED_SCRIPT.test(text);
}

/** A run of ASCII letters and digits is one token. */
function splitIntoCharacters(text: string, take: TakeToken): void {
  for (let start = 0, end = 0; start < text.length; start = end) {
    while (end < text.length && isAsciiAlphanumeric(text.charCodeAt(end))) end++;
    if (end === start) end += text.codePointAt(start)! > 0xffff ? 2 : 1;
    if (!isSpace(text.charCodeAt(start))) take(text, start, end);
  }
}

const isAsciiAlphanumeric = (unit: number): boolean =>
  (unit >= 0x30 && unit <= 0x39) ||
  (unit >= 0x41 && unit <= 0x5a) ||
  (unit >= 0x61 && unit <= 0x7a);
