import { drawPortraits, encodeInWorker } from '../../../../media/film-worker';
import type { FramePlan, MediaFile, MediaPlan } from '../../../../media/types';
import { createVideoDecoder } from '../../../../media/video-decoder';
import type { FileLocation } from '../../../../pack/files';

/** By source. See `filesAt`, which names several in one key. */
export const videoFiles = new Map<string, () => File>();
const decoder = createVideoDecoder(async (source) => videoFiles.get(source)!());

/** Files wait here while Node fetches them in pieces, as one message would be copied many times. */
const waiting = new Map<string, MediaFile['bytes']>();

export interface WaitingFile {
  id: string;
  mimeType: MediaFile['mimeType'];
  size: number;
}

function leftWaiting({ mimeType, bytes }: MediaFile): WaitingFile {
  const id = crypto.randomUUID();
  waiting.set(id, bytes);
  return { id, mimeType, size: bytes.length };
}

export const mediaApi = {
  probe: (location: FileLocation) => decoder.probe(location),
  frames: (location: FileLocation, plan: FramePlan) => decoder.frames(location, plan),
  makeMedia: async (location: FileLocation, plan: MediaPlan) =>
    leftWaiting(await decoder.media(location, plan)),
  encodeFilm: async (film: string) => leftWaiting(await encodeInWorker(new Blob([film]))),
  drawPortraits,
  /** The file is dropped with its last piece. */
  mediaPiece(id: string, start: number, end: number) {
    const bytes = waiting.get(id);
    if (!bytes) throw new Error('The hidden browser stopped. Run this again.');
    if (end >= bytes.length) waiting.delete(id);
    return bytes.slice(start, end);
  },
};
