import { EBML_HEADER, elementAt, MATROSKA_SEGMENT } from '../pack/videos/matroska';
import { boxesIn, readAt } from '../pack/videos/mp4-boxes';
import type { VideoBytes } from './types';

const MP4_OPENING_BOXES = ['ftyp', 'moov', 'mdat', 'free', 'wide', 'skip'];
const MP4_MEDIA_BOXES = ['moov', 'moof', 'mdat'];
const BLANK_BOX = '\0\0\0\0';
const UNSTATED_SIZE = 0xffffffff;

const CUT_TESTS: [signature: RegExp, (file: VideoBytes) => Promise<boolean>][] = [
  [/^RIFF....AVI /s, isCutAvi],
  [/^0&²u/, isCutAsf],
  [/^FLV/, isCutFlv],
  [/^GIF8/, isCutGif],
];

/**
 * Whether the file ends before its container says it does, or is blank where a download that
 * reserved its space never arrived. Such a WebM or fragmented MP4 plays without complaint, so
 * without this check half a story would pass for the whole.
 */
export async function isTruncated(file: VideoBytes): Promise<boolean> {
  const start = await textAt(file, 0, 12);
  const isCut = CUT_TESTS.find(([signature]) => signature.test(start))?.[1];
  if (isCut) return isCut(file);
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

/** Past a gigabyte, an AVI goes on in further chunks. */
async function isCutAvi(file: VideoBytes): Promise<boolean> {
  let offset = 0;
  while (offset + 8 <= file.size && (await textAt(file, offset, 4)) === 'RIFF') {
    const size = (await readAt(file, offset + 4, 4)).getUint32(0, true);
    if (size === UNSTATED_SIZE) return false;
    offset += 8 + size;
  }
  // Some writers count the chunk's own header into its size.
  return offset > file.size + 8;
}

/** A WMV file is a header and then its data, each with a 16-byte name and a size. */
async function isCutAsf(file: VideoBytes): Promise<boolean> {
  const endOf = async (offset: number): Promise<number> =>
    offset + 24 > file.size
      ? Infinity
      : offset + Number((await readAt(file, offset + 16, 8)).getBigUint64(0, true));
  return (await endOf(await endOf(0))) > file.size;
}

/** Each tag is followed by its size, so the file's last bytes lead back to a tag of that size. */
async function isCutFlv(file: VideoBytes): Promise<boolean> {
  const [head, size] = [11, (await readAt(file, Math.max(0, file.size - 4), 4)).getUint32(0)];
  if (size < head || size > file.size - 4) return true;
  return ((await readAt(file, file.size - 4 - size, 4)).getUint32(0) & 0xffffff) + head !== size;
}

/** The last picture ends with a zero. A semicolon follows, though some writers leave it out or add more. */
async function isCutGif(file: VideoBytes): Promise<boolean> {
  return !/\0;|[^\0]\0$/.test(await textAt(file, Math.max(0, file.size - 256), 256));
}

const textAt = async (file: VideoBytes, offset: number, length: number): Promise<string> =>
  String.fromCharCode(...new Uint8Array((await readAt(file, offset, length)).buffer));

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
