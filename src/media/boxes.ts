import type { VideoBytes } from './types';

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
