const EBML_HEADER = 0x1a45dfa3;
const MATROSKA_SEGMENT = 0x18538067;
const MP4_OPENING_BOXES = ['ftyp', 'moov', 'mdat', 'free', 'wide', 'skip'];
const MP4_MEDIA_BOXES = ['moov', 'moof', 'mdat'];

/**
 * Whether the file ends before its container says it does. A cut WebM or fragmented MP4 plays
 * without complaint, so without this check half a story would pass for the whole.
 */
export async function isTruncated(file: Blob): Promise<boolean> {
  const head = await readAt(file, 0, 256);
  if (head.byteLength < 8) return false;
  if (head.getUint32(0) === EBML_HEADER) return matroskaEnd(head) > file.size;
  return MP4_OPENING_BOXES.includes(boxType(head)) && (await hasCutBox(file));
}

async function hasCutBox(file: Blob): Promise<boolean> {
  for (let offset = 0; offset + 16 <= file.size;) {
    const box = await readAt(file, offset, 16);
    const size = box.getUint32(0) === 1 ? Number(box.getBigUint64(8)) : box.getUint32(0);
    // A size of 0 means "to the end of the file".
    if (size < 8) return false;
    offset += size;
    // Some cameras append data that is not a box, and nothing is missing then.
    if (offset > file.size) return MP4_MEDIA_BOXES.includes(boxType(box));
  }
  return false;
}

/** Where the segment says it ends, or 0 when it does not say, as in a live recording. */
function matroskaEnd(head: DataView): number {
  const segmentStart = elementEnd(head, 0);
  if (segmentStart + 4 > head.byteLength) return 0;
  return head.getUint32(segmentStart) === MATROSKA_SEGMENT ? elementEnd(head, segmentStart) : 0;
}

/** For an element with a four-byte id. The leading zero bits of its size give the size's length. */
function elementEnd(head: DataView, start: number): number {
  const sizeStart = start + 4;
  if (sizeStart + 8 > head.byteLength) return 0;
  const length = Math.clz32(head.getUint8(sizeStart)) - 23;
  if (length > 8) return 0;
  const unknown = (1n << BigInt(7 * length)) - 1n;
  const size = (head.getBigUint64(sizeStart) >> BigInt(64 - 8 * length)) & unknown;
  return size === unknown ? 0 : sizeStart + length + Number(size);
}

const boxType = (box: DataView): string => String.fromCharCode(...new Uint8Array(box.buffer, 4, 4));

const readAt = async (file: Blob, offset: number, length: number): Promise<DataView> =>
  new DataView(await file.slice(offset, offset + length).arrayBuffer());
