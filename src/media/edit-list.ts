import { boxesIn, findBox, readAt, type Box } from './boxes';
import type { VideoBytes } from './types';

/** Joined recordings leave slips of a frame or two between edits, which cut nothing out. */
const SLIP_SECONDS = 0.1;
const NORMAL_RATE = 0x10000;

export type Edits =
  /** `endSeconds` is where a player stops, on the container's clock. */
  | { kind: 'continuous'; endSeconds: number }
  /** Parts are left out, reordered or played at another speed. */
  | { kind: 'spliced' };

export const UNEDITED: Edits = { kind: 'continuous', endSeconds: Infinity };

interface Edit {
  durationSeconds: number;
  /** Negative for a pause in which the track shows nothing. */
  mediaSeconds: number;
  rate: number;
}

const isShown = (edit: Edit): boolean => edit.mediaSeconds >= 0 && edit.durationSeconds > 0;

/**
 * An MP4 or MOV that was edited without re-encoding keeps the removed pictures, and lists which to
 * play. Mediabunny follows only the start of that list, so it would show a model the rest too.
 */
export async function readEdits(file: VideoBytes, trackId: number): Promise<Edits> {
  const edits = await editList(file, trackId);
  const shown = edits.filter(isShown);
  if (shown.length === 0) return UNEDITED;
  const played = edits.slice(0, edits.indexOf(shown.at(-1)!) + 1);
  let expectedSeconds = shown[0]!.mediaSeconds;
  for (const edit of played.slice(edits.indexOf(shown[0]!))) {
    const jumps = Math.abs(edit.mediaSeconds - expectedSeconds) > SLIP_SECONDS;
    if (isShown(edit) && (jumps || edit.rate !== NORMAL_RATE)) return { kind: 'spliced' };
    expectedSeconds += edit.durationSeconds;
  }
  const endSeconds = played.reduce((sum, edit) => sum + edit.durationSeconds, 0);
  return { kind: 'continuous', endSeconds };
}

async function editList(file: VideoBytes, trackId: number): Promise<Edit[]> {
  const movie = await findBox(file, 'moov');
  // A fragmented file's list is written before its length is known.
  if (!movie || (await findBox(file, 'mvex', movie))) return [];
  for await (const track of boxesIn(file, movie)) {
    if (track.type !== 'trak' || (await headerField(file, track, 'tkhd')) !== trackId) continue;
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
  return [];
}

/** The number after a header's two dates: the id in tkhd, and ticks per second in the others. */
async function headerField(
  file: VideoBytes,
  parent: Box,
  ...path: string[]
): Promise<number | undefined> {
  const header = await content(file, parent, ...path);
  if (!header || header.byteLength < 24) return undefined;
  return header.getUint32(header.getUint8(0) === 1 ? 20 : 12);
}

async function content(
  file: VideoBytes,
  parent: Box,
  ...path: string[]
): Promise<DataView | undefined> {
  let box: Box | undefined = parent;
  for (const type of path) box &&= await findBox(file, type, box);
  return box && readAt(file, box.start, box.end - box.start);
}
