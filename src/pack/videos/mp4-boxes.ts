import type { VideoBytes } from '../files';

/** One box of an MP4 or MOV file. `start` is where its content begins. */
export interface Box {
  type: string;
  start: number;
  end: number;
}

/** The boxes directly inside `parent`, or the file. The last may claim to end beyond it. */
export async function* boxesIn(
  file: VideoBytes,
  parent: Omit<Box, 'type'> = { start: 0, end: file.size },
): AsyncGenerator<Box, void> {
  for (let offset = parent.start; offset + 8 <= Math.min(parent.end, file.size);) {
    const header = await readAt(file, offset, 16);
    const isLarge = header.getUint32(0) === 1 && header.byteLength === 16;
    const size = isLarge ? Number(header.getBigUint64(8)) : header.getUint32(0);
    const type = String.fromCharCode(...new Uint8Array(header.buffer, 4, 4));
    // A size of 0 means "to the end". Other sizes below a header's are not a box at all.
    const end = size < 8 ? parent.end : offset + size;
    yield { type, start: offset + (isLarge ? 16 : 8), end };
    offset = end;
  }
}

export async function findBox(
  file: VideoBytes,
  type: string,
  parent?: Box,
): Promise<Box | undefined> {
  for await (const box of boxesIn(file, parent)) if (box.type === type) return box;
  return undefined;
}

export const readAt = async (file: VideoBytes, offset: number, length: number): Promise<DataView> =>
  new DataView(await file.slice(offset, offset + length).arrayBuffer());

export interface Edit {
  durationSeconds: number;
  /** Negative for a pause in which the track shows nothing. */
  mediaSeconds: number;
  rate: number;
}

/** Which parts of a track are played, in order. None if it has no such list. */
export async function editsOf(file: VideoBytes, movie: Box, track: Box): Promise<Edit[]> {
  const list = await content(file, track, 'edts', 'elst');
  const movieScale = await headerField(file, movie, 'mvhd');
  const mediaScale = await headerField(file, track, 'mdia', 'mdhd');
  if (!list || list.byteLength < 8 || !movieScale || !mediaScale) return [];
  const width = list.getUint8(0) === 1 ? 8 : 4;
  const read = (at: number): number =>
    width === 8 ? Number(list.getBigInt64(at)) : list.getUint32(at);
  const readSigned = (at: number): number => (width === 8 ? read(at) : list.getInt32(at));
  const entryBytes = 2 * width + 4;
  const length = Math.min(list.getUint32(4), Math.floor((list.byteLength - 8) / entryBytes));
  return Array.from({ length }, (_, index) => {
    const at = 8 + index * entryBytes;
    return {
      durationSeconds: read(at) / movieScale,
      mediaSeconds: readSigned(at + width) / mediaScale,
      rate: list.getInt32(at + 2 * width),
    };
  });
}

/** The number after a header's two dates: the id in tkhd, and ticks per second in the others. */
export async function headerField(
  file: VideoBytes,
  parent: Box,
  ...path: string[]
): Promise<number | undefined> {
  const header = await content(file, parent, ...path);
  if (!header || header.byteLength < 24) return undefined;
  return header.getUint32(header.getUint8(0) === 1 ? 20 : 12);
}

export async function content(
  file: VideoBytes,
  parent: Box,
  ...path: string[]
): Promise<DataView | undefined> {
  let box: Box | undefined = parent;
  for (const type of path) box &&= await findBox(file, type, box);
  return box && readAt(file, box.start, box.end - box.start);
}
