// Node 20's own decoder reads windows-1252 as Latin-1, which loses € and curly quotes.
import { TextDecoder } from '@exodus/bytes/encoding.js';
import { analyse } from 'chardet';
import type { DecodedText } from './decode-text';

export function decodeLegacy(bytes: Uint8Array, unicodeForm: string): DecodedText {
  for (const { name } of analyse(bytes)) {
    try {
      const decoder = new TextDecoder(name, { fatal: true });
      return { text: decoder.decode(bytes), guessedEncoding: decoder.encoding };
    } catch {
      continue;
    }
  }
  return { text: new TextDecoder(unicodeForm).decode(bytes), guessedEncoding: unicodeForm };
}
