import { sum } from '../../../base/averages';
import { bestOf } from '../../../base/best-of';
import { linesOf } from '../../../base/lines';
import { plainText } from '../../../base/plain-text';
import { inUnits, LimitError } from '../../../formats/limits';
import type { FileLocation, InputFile, VideoBytes } from '../../files';
import { warning } from '../../problems';
import type { Cue, PackVideo, Problem, Subtitles } from '../../types';
import { inflatedEntry } from '../../videos/inflated-entry';
import { EBML_HEADER, elementAt } from '../../videos/matroska';
import { languageOf, type TextTrack } from '../formats';
import { unrolled } from '../rolling';
import { matroskaTracks } from './matroska-tracks';
import { mp4Tracks } from './mp4-tracks';

const HOLDS_TRACKS = /\.(?:mp4|m4v|mov|3gp|mkv|webm)$/i;
const FIRST_BLOCK_BYTES = 2 ** 12;
const BLOCK_BYTES = 2 ** 18;
/** An MP4 often lists its tracks at its end, so all of it is unpacked whenever its pack is read. */
const MOST_UNPACKED_BYTES = 2 ** 30;

/** Gives each video that has no subtitles the track inside its file, in the pack's language if there is a choice. */
export async function withSubtitleTracks(
  videos: PackVideo[],
  inputs: InputFile[],
  language: string,
  problems: Problem[],
): Promise<PackVideo[]> {
  const inputAt = new Map(inputs.map((input) => [input.path, input]));
  const candidates = videos.flatMap(({ id, file, subtitles }) => {
    if (subtitles || file.kind !== 'found' || file.location.frames) return [];
    const input = inputAt.get(file.location.source);
    const isReadable = input && (input.isRemote || !input.isAway) && HOLDS_TRACKS.test(id);
    return isReadable ? [{ id, location: file.location, input }] : [];
  });
  const atHand = candidates.filter(({ input }) => !input.isRemote);
  const onWeb = new Set(candidates.flatMap(({ id, input }) => (input.isRemote ? id : [])));
  const packed = atHand.filter(({ location }) => isPacked(location));
  const isTooMuch = sum(packed.map(({ location }) => location.size)) > MOST_UNPACKED_BYTES;
  if (isTooMuch) {
    const message = `Subtitle tracks are not looked for inside more than ${inUnits(MOST_UNPACKED_BYTES, 'bytes')} of compressed videos. If these have any, unzip them.`;
    problems.push(warning(packed[0]!.input.path, message));
  }

  const found = new Map<string, Subtitles>();
  for (const { id, location, input } of atHand) {
    if (isTooMuch && isPacked(location)) continue;
    try {
      const cues = await cuesInside(location, input, language);
      if (cues.length) found.set(id, { file: id, cues });
    } catch (thrown) {
      const cause = thrown instanceof LimitError ? thrown.message : 'they are damaged';
      problems.push(warning(id, `The subtitles inside this video are not used: ${cause}.`));
    }
  }
  return videos.map((video) => {
    if (onWeb.has(video.id)) return { ...video, hasUnreadTracks: true };
    return found.has(video.id) ? { ...video, subtitles: found.get(video.id) } : video;
  });
}

async function cuesInside(
  location: FileLocation,
  input: InputFile,
  language: string,
): Promise<Cue[]> {
  // A file whose tracks cannot even be listed is damaged, which its check will say.
  const tracks = await tracksIn(bytesAt(location, input)).catch(() => []);
  return cuesOf(preferred(tracks, language));
}

/** For the check of a video that `hasUnreadTracks`. A damaged track is not used, as on a disk. */
export async function fetchedCues(
  location: FileLocation,
  input: InputFile,
  language: string,
): Promise<{ cues?: Cue[] }> {
  const cues = await cuesInside(location, input, language).catch(() => []);
  return cues.length ? { cues } : {};
}

const isPacked = ({ zipEntry }: FileLocation): boolean => zipEntry?.method === 'deflated';

async function tracksIn(file: VideoBytes): Promise<TextTrack[]> {
  const header = await elementAt(file, 0);
  if (header?.id !== EBML_HEADER) return mp4Tracks(file);
  const segment = await elementAt(file, header.end ?? 0);
  return segment ? matroskaTracks(file, segment) : [];
}

const preferred = (tracks: TextTrack[], language: string): TextTrack | undefined =>
  bestOf(
    tracks,
    ({ isForced }) => Number(!isForced),
    (track) => Number(languageOf(track.language) === languageOf(language)),
    ({ isDefault }) => Number(isDefault),
  )[0];

async function cuesOf(track: TextTrack | undefined): Promise<Cue[]> {
  const inMilliseconds = (seconds: number): number => Math.round(Math.max(0, seconds) * 1e3) / 1e3;
  const cues = ((await track?.cues()) ?? []).map(({ startSeconds, endSeconds, text }) => ({
    startSeconds: inMilliseconds(startSeconds),
    endSeconds: inMilliseconds(endSeconds),
    text: linesOf(text).map(plainText).filter(Boolean).join('\n'),
  }));
  const shown = cues.filter(({ text, endSeconds }) => text && endSeconds > 0);
  return unrolled(shown.sort((a, b) => a.startSeconds - b.startSeconds));
}

/** Headers are a few bytes each and lie close together, so the file is read a block at a time. */
function bytesAt({ size, zipEntry }: FileLocation, input: InputFile): VideoBytes {
  const offset = zipEntry?.dataOffset ?? 0;
  const read = (start: number, end: number): Promise<Uint8Array<ArrayBuffer>> =>
    input.read(offset + start, offset + Math.min(end, zipEntry?.compressedSize ?? size));
  if (zipEntry?.method === 'deflated') {
    return inflatedEntry({ stream: () => streamOf(read, zipEntry.compressedSize) }, size);
  }
  let [from, block] = [0, new Uint8Array()];
  async function slice(start: number, end: number): Promise<ArrayBuffer> {
    if (start >= size) return new ArrayBuffer(0);
    if (start < from || Math.min(end, size) > from + block.length) {
      // Most videos have no track, and show that in their first few headers.
      const length = Math.min(BLOCK_BYTES, 2 * block.length || FIRST_BLOCK_BYTES);
      [from, block] = [start, await read(start, Math.max(end, start + length))];
    }
    return new Uint8Array(block.subarray(start - from, end - from)).buffer;
  }
  return { size, slice: (start, end) => ({ arrayBuffer: () => slice(start, end) }) };
}

function streamOf(read: InputFile['read'], size: number): ReadableStream<Uint8Array<ArrayBuffer>> {
  let at = 0;
  return new ReadableStream({
    async pull(controller) {
      if (at >= size) return controller.close();
      controller.enqueue(await read(at, (at += BLOCK_BYTES)));
    },
  });
}
