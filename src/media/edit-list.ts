import { boxesIn, editsOf, findBox, headerField, type Edit } from '../pack/videos/mp4-boxes';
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
    return editsOf(file, movie, track);
  }
  return [];
}
