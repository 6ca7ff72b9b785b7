import { requireWithin } from '../../../formats/limits';
import type { VideoBytes } from '../../files';
import type { Cue } from '../../types';
import {
  boxesIn,
  content,
  editsOf,
  findBox,
  headerField,
  readAt,
  type Box,
} from '../../videos/mp4-boxes';
import { withoutMarkup, type TextTrack } from '../formats';

const TABLES = ['mdia', 'minf', 'stbl'];
const ALL_FORCED = 0x80000000;
/** A length of two bytes, and the text. */
const LONGEST_SAMPLE_BYTES = 2 + 0xffff;

const nameAt = (view: DataView | undefined, at: number): string =>
  view ? String.fromCharCode(...new Uint8Array(view.buffer).subarray(at, at + 4)) : '';

const numbersIn = (view: DataView | undefined, from: number): Uint32Array =>
  Uint32Array.from({ length: view ? (view.byteLength - from) >> 2 : 0 }, (_, at) =>
    view!.getUint32(from + 4 * at),
  );

/** The timed text ("mov_text") of an MP4 or MOV file. */
export async function mp4Tracks(file: VideoBytes): Promise<TextTrack[]> {
  const movie = await findBox(file, 'moov');
  if (!movie) return [];
  const texts: Box[] = [];
  const chapters = new Set<number | undefined>();
  let picture: Box | undefined;
  for await (const track of boxesIn(file, movie)) {
    if (track.type !== 'trak') continue;
    const handler = nameAt(await content(file, track, 'mdia', 'hdlr'), 8);
    if (handler === 'vide') picture ??= track;
    if (handler === 'sbtl' || handler === 'text') texts.push(track);
    // Chapters' titles are stored as a text track too.
    for (const id of numbersIn(await content(file, track, 'tref', 'chap'), 0)) chapters.add(id);
  }

  const tracks: TextTrack[] = [];
  for (const track of texts) {
    const entry = await content(file, track, ...TABLES, 'stsd');
    const isText = ['tx3g', 'text'].includes(nameAt(entry, 12));
    if (!picture || !isText || chapters.has(await headerField(file, track, 'tkhd'))) continue;
    const media = (await content(file, track, 'mdia', 'mdhd'))!;
    const letters = media.getUint16(media.getUint8(0) === 1 ? 32 : 20);
    tracks.push({
      language: String.fromCharCode(...[10, 5, 0].map((bits) => 96 + ((letters >> bits) & 31))),
      isDefault: ((await content(file, track, 'tkhd'))!.getUint8(3) & 1) === 1,
      isForced: (entry!.getUint32(24) & ALL_FORCED) !== 0,
      cues: () => cuesOf(file, movie, track, picture),
    });
  }
  return tracks;
}

async function cuesOf(file: VideoBytes, movie: Box, track: Box, picture: Box): Promise<Cue[]> {
  const table = (name: string): Promise<DataView | undefined> =>
    content(file, track, ...TABLES, name);
  const [sameSize = 0, count = 0, ...sizes] = numbersIn(await table('stsz'), 4);
  // Each pause between two cues is an empty sample.
  requireWithin('cues', count / 2);
  const sizeOf = (sample: number): number => sameSize || (sizes[sample] ?? 0);

  const wide = numbersIn(await table('co64'), 8);
  const chunks = wide.length
    ? Array.from(
        { length: wide.length / 2 },
        (_, at) => wide[2 * at]! * 2 ** 32 + wide[2 * at + 1]!,
      )
    : numbersIn(await table('stco'), 8);
  // Each run of chunks is three numbers: its first chunk, the samples in each, and one more.
  const runs = numbersIn(await table('stsc'), 8);
  const offsets: number[] = [];
  for (let [chunk, run] = [0, 0]; chunk < chunks.length; chunk++) {
    if (runs[run + 3] === chunk + 1) run += 3;
    const end = Math.min(count, offsets.length + (runs[run + 1] ?? 0));
    for (let at = chunks[chunk]!; offsets.length < end; at += sizeOf(offsets.length - 1)) {
      offsets.push(at);
    }
  }

  const ticksPerSecond = (await headerField(file, track, 'mdia', 'mdhd'))!;
  const [own, seen] = [await startOf(file, movie, track), await startOf(file, movie, picture)];
  let seconds = own.delaySeconds - own.skippedSeconds - seen.delaySeconds;
  // Each run of samples is two numbers: how many, and how long each lasts.
  const lengths = numbersIn(await table('stts'), 8);
  const cues: Cue[] = [];
  for (let [sample, run] = [0, 0]; run + 1 < lengths.length; run += 2) {
    for (const end = Math.min(offsets.length, sample + lengths[run]!); sample < end; sample++) {
      const startSeconds = seconds;
      seconds += lengths[run + 1]! / ticksPerSecond;
      if (sizeOf(sample) <= 2) continue;
      const size = Math.min(sizeOf(sample), LONGEST_SAMPLE_BYTES);
      const data = await readAt(file, offsets[sample]!, size);
      const bytes = new Uint8Array(data.buffer).subarray(2, 2 + data.getUint16(0));
      const text = new TextDecoder(bytes[0] === 0xfe ? 'utf-16be' : 'utf-8').decode(bytes);
      cues.push({ startSeconds, endSeconds: seconds, text: withoutMarkup(text) });
    }
  }
  return cues;
}

/** How long a track waits before it plays, and how much of its start it leaves out. */
async function startOf(
  file: VideoBytes,
  movie: Box,
  track: Box,
): Promise<{ delaySeconds: number; skippedSeconds: number }> {
  let delaySeconds = 0;
  for (const { durationSeconds, mediaSeconds } of await editsOf(file, movie, track)) {
    if (mediaSeconds >= 0) return { delaySeconds, skippedSeconds: mediaSeconds };
    delaySeconds += durationSeconds;
  }
  return { delaySeconds, skippedSeconds: 0 };
}
