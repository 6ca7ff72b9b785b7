import { toBase64 } from '@exodus/bytes/base64.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';

/** In hexadecimal. */
export const hashOfText = (text: string): string => bytesToHex(sha256(utf8ToBytes(text)));

export const shortHash = (...parts: unknown[]): string =>
  hashOfText(JSON.stringify(parts)).slice(0, 12);

/** How a content policy names one inline script or style sheet. */
export const sourceHash = (text: string): string =>
  `'sha256-${toBase64(sha256(new TextEncoder().encode(text)))}'`;
