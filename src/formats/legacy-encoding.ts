// Node 20's own decoder reads windows-1252 as Latin-1, which loses € and curly quotes.
import { TextDecoder } from '@exodus/bytes/encoding.js';
import { latin1fromString, latin1toString } from '@exodus/bytes/single-byte.js';
import { analyse } from 'chardet';

const SAMPLE_BYTES = 2 ** 20;
const MULTI_BYTE = /^(gb18030|big5|shift_jis|euc-)/i;
const CONFIDENT = 50;

/** GB 2312's punctuation and its 3,755 common characters. */
const COMMON_CHINESE = /^(?:[\0-\x7f]|[\xa1-\xa3\xb0-\xd7][\xa1-\xfe])+$/;
/** Such as the `çã` of `ação`, which is also a Chinese character. */
const PAIR_IN_LATIN_WORD = /[a-z][\x80-\xff]{2}[a-z]/i;

/** For bytes that are not valid in the Unicode form that they seemed to be. */
export function decodeLegacy(
  bytes: Uint8Array,
  unicodeForm: string,
): { text: string; guessedEncoding: string } {
  const lenient = new TextDecoder(unicodeForm).decode(bytes);
  if (unicodeForm === 'utf-8' && !isMostlyValid(lenient)) {
    for (const name of likelyEncodings(bytes)) {
      try {
        const decoder = new TextDecoder(name, { fatal: true });
        return { text: decoder.decode(bytes), guessedEncoding: decoder.encoding };
      } catch {
        continue;
      }
    }
  }
  return { text: lenient, guessedEncoding: unicodeForm };
}

/** One stray byte must not garble a whole file of good UTF-8. */
function isMostlyValid(text: string): boolean {
  const count = (pattern: RegExp): number => text.length - text.replace(pattern, '').length;
  return count(/[\x80-\ufffc]+/g) > 3 * count(/\ufffd+/g);
}

function likelyEncodings(bytes: Uint8Array): string[] {
  // Headers, times and English would outvote the few words that tell encodings apart.
  const cells = latin1toString(bytes.subarray(0, SAMPLE_BYTES)).split(/[\r\n\t,;"/]/);
  const sample = cells.filter((cell) => /[\x80-\xff]/.test(cell)).join(' ');
  const guesses = analyse(sample ? latin1fromString(sample) : bytes);
  const [best] = guesses;
  const isMultiByte = best && MULTI_BYTE.test(best.name);
  const isSure = isMultiByte && best.confidence >= CONFIDENT;
  // Signs that stand alone, as in `25°C` or `£5`, are valid in those encodings too.
  if (isMultiByte && !isSure && !/[\x80-\xff]{2}/.test(sample)) return ['windows-1252'];
  // The detector needs more than ten characters to know Chinese. Korean has the same bytes.
  const isChinese = !isSure && COMMON_CHINESE.test(sample) && !PAIR_IN_LATIN_WORD.test(sample);
  return [...(isChinese ? ['gb18030'] : []), ...guesses.map(({ name }) => name), 'windows-1252'];
}
