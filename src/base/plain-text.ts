// Text as people type, copy and export it.
/* eslint-disable no-control-regex */
const COLOUR_CODE = /\x1b\[[\d;]*m/g;
const INVISIBLE = /[\0-\x08\x0e-\x1f\u200b\ufeff]/g;
const BEYOND_ASCII = /[^\t\n -~]/;

/** Text without what copying and exporting add unseen, so that what looks equal is equal. */
export const plainText = (text: string): string =>
  !BEYOND_ASCII.test(text)
    ? text.trim()
    : text
        .replace(COLOUR_CODE, '')
        .replace(INVISIBLE, '')
        .replaceAll('\u00a0', ' ')
        .normalize('NFC')
        .trim();

/** Only what a terminal's log or a fixed-width export adds, for text that must otherwise stay as it is. */
export const withoutTerminalCodes = (text: string): string =>
  text.replace(COLOUR_CODE, '').replaceAll('\0', '');

/** Blanks the Markdown fence around a file copied from a chat, keeping every line's number. */
export const withoutFence = (text: string): string =>
  /^\s*```/.test(text) ? text.replace(/```\w*/, '').replace(/```\s*$/, '') : text;

const UNSPACED = String.raw`\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Thai}`;
const WORD = new RegExp(String.raw`[${UNSPACED}]|(?:(?![${UNSPACED}])[\p{L}\p{M}\p{N}])+`, 'gu');
const UNSPACED_CHARACTER = new RegExp(`[${UNSPACED}]`, 'u');

/** Lower-case words without punctuation. Scripts written without spaces split by character. */
export const wordsOf = (text: string): string[] =>
  text.normalize('NFKC').toLowerCase().replace(/['’]/g, '').match(WORD) ?? [];

/** Length in words, where two characters of an unspaced script make about one. */
export const wordLength = (words: string[]): number =>
  words.reduce((sum, word) => sum + (UNSPACED_CHARACTER.test(word) ? 0.5 : 1), 0);
