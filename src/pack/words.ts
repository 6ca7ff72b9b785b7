const UNSPACED = String.raw`\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Thai}`;
const WORD = new RegExp(String.raw`[${UNSPACED}]|(?:(?![${UNSPACED}])[\p{L}\p{M}\p{N}])+`, 'gu');
const UNSPACED_CHARACTER = new RegExp(`[${UNSPACED}]`, 'u');

/** Lower-case words without punctuation. Scripts written without spaces split by character. */
export const wordsOf = (text: string): string[] =>
  text.normalize('NFKC').toLowerCase().replace(/['’]/g, '').match(WORD) ?? [];

/** Length in words, where two characters of an unspaced script make about one. */
export const wordLength = (words: string[]): number =>
  words.reduce((sum, word) => sum + (UNSPACED_CHARACTER.test(word) ? 0.5 : 1), 0);
