import { requireWithin } from './limits';

export interface DecodedText {
  text: string;
  /** Set when the bytes do not say what they are, so that the person can be told of the guess. */
  guessedEncoding?: string;
}

/** Text from UTF-8, UTF-16 or a legacy encoding, without its byte-order mark. */
export const decodeText = async (bytes: Uint8Array): Promise<string> =>
  (await decodeWithEncoding(bytes)).text;

export async function decodeWithEncoding(bytes: Uint8Array): Promise<DecodedText> {
  requireWithin('textBytes', bytes.length);
  const text = unicodeText(bytes);
  if (text !== undefined) return { text };
  return (await import('./legacy-encoding')).decodeLegacy(bytes, unicodeForm(bytes));
}

/** Undefined unless the bytes are sound UTF-8 or UTF-16. */
export function unicodeText(bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder(unicodeForm(bytes), { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** By the byte-order mark, or else by the side on which UTF-16 puts ASCII's zero bytes. */
function unicodeForm(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const head = bytes.subarray(0, 512);
  const zeros = (side: number): number =>
    head.filter((byte, at) => byte === 0 && at % 2 === side).length;
  const lean = (zeros(1) - zeros(0)) / head.length;
  return lean > 0.05 ? 'utf-16le' : lean < -0.05 ? 'utf-16be' : 'utf-8';
}
