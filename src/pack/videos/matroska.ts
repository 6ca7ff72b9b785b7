import type { VideoBytes } from '../files';
import { readAt } from './mp4-boxes';

export const EBML_HEADER = 0x1a45dfa3;
export const MATROSKA_SEGMENT = 0x18538067;

export interface Element {
  id: number;
  start: number;
  /** Absent when the element does not state its size. */
  end?: number;
}

/** A Matroska element is an id and a size. The leading zero bits of each give its length. */
export async function elementAt(file: VideoBytes, offset: number): Promise<Element | undefined> {
  const bytes = new Uint8Array((await readAt(file, offset, 12)).buffer);
  const lengthAt = (index: number): number => Math.clz32(bytes[index] ?? 0) - 23;
  const numberAt = (index: number, length: number): bigint =>
    bytes.subarray(index, index + length).reduce((sum, byte) => (sum << 8n) | BigInt(byte), 0n);
  const idLength = lengthAt(0);
  const sizeLength = lengthAt(idLength);
  if (idLength > 4 || sizeLength > 8) return undefined;
  const unknown = (1n << BigInt(7 * sizeLength)) - 1n;
  const size = numberAt(idLength, sizeLength) & unknown;
  const start = offset + idLength + sizeLength;
  const end = size === unknown ? undefined : start + Number(size);
  return { id: Number(numberAt(0, idLength)), start, end };
}
