import { boxesIn, readAt } from './boxes';
import type { VideoBytes } from './types';

const EBML_HEADER = 0x1a45dfa3;
const MATROSKA_SEGMENT = 0x18538067;
const MP4_OPENING_BOXES = ['ftyp', 'moov', 'mdat', 'free', 'wide', 'skip'];
const MP4_MEDIA_BOXES = ['moov', 'moof', 'mdat'];
const BLANK_BOX = '\0\0\0\0';

/**
 * Whether the file ends before its container says it does, or is blank where a download that
 * reserved its space never arrived. Such a WebM or fragmented MP4 plays without complaint, so
 * without this check half a story would pass for the whole.
 */
export async function isTruncated(file: VideoBytes): Promise<boolean> {
  const header = await elementAt(file, 0);
  return header?.id === EBML_HEADER ? isCutMatroska(file, header.end) : isCutMp4(file);
}

async function isCutMp4(file: VideoBytes): Promise<boolean> {
  const seen = new Set<string>();
  for await (const { type, end } of boxesIn(file)) {
    if (seen.size === 0 && !MP4_OPENING_BOXES.includes(type)) return false;
    // Some cameras append data that is not a box, and nothing is missing then.
    if (end > file.size) return MP4_MEDIA_BOXES.includes(type);
    // Only fragments can vanish unnoticed, and their index, mfra, follows the last of them.
    if (type === BLANK_BOX) return seen.has('moof') && !seen.has('mfra');
    seen.add(type);
  }
  return false;
}

async function isCutMatroska(file: VideoBytes, headerEnd: number | undefined): Promise<boolean> {
  const segment = headerEnd === undefined ? undefined : await elementAt(file, headerEnd);
  // A live recording states no size, and ends wherever it was stopped.
  if (segment?.id !== MATROSKA_SEGMENT || segment.end === undefined) return false;
  if (segment.end > file.size) return true;
  let offset: number | undefined = segment.start;
  while (offset !== undefined && offset < segment.end) {
    const element = await elementAt(file, offset);
    if (!element) return true;
    offset = element.end;
  }
  return false;
}

interface Element {
  id: number;
  start: number;
  /** Absent when the element does not state its size. */
  end?: number;
}

/** A Matroska element is an id and a size. The leading zero bits of each give its length. */
async function elementAt(file: VideoBytes, offset: number): Promise<Element | undefined> {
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
