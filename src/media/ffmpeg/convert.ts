import type { TimeSpan } from '../../pack/types';
import { evenSize } from '../canvas';
import { reasons, VideoError } from '../reasons';
import { SOUND_RATE_HZ } from '../types';
import { AS_STORED, PICTURE_TRACK, resized, type OpenFile } from './open-file';
import { keyBefore, seekTo, seekToKey, type PacketIndex } from './packet-index';
import { HOLD_LAST } from './pictures';
import { INPUT, OUTPUT, run, type Write } from './program';

/** Decoders need a run-up, and a container stores sound a little away from its pictures. */
const RUN_UP_SECONDS = 2;
const LEAST_FPS = 10;
const MOST_FPS = 30;

/** Filters that give exactly this span of the sound, as one channel, with silence where it has none. */
function soundFilters({ firstSeconds }: OpenFile, span: TimeSpan, rateHz: number): string {
  const from = (firstSeconds + span.startSeconds).toFixed(6);
  const samples = Math.round((span.endSeconds - span.startSeconds) * rateHz);
  return [
    `aresample=${rateHz}:rematrix_maxval=1,aformat=channel_layouts=mono`,
    `atrim=start=${from},asetpts=PTS-(${from})/TB,aresample=async=1:first_pts=0`,
    `apad=whole_len=${samples},atrim=end_sample=${samples}`,
  ].join();
}

/** What `takeSound` gives for a video that the browser decodes. */
export async function soundOf(open: OpenFile, span: TimeSpan): Promise<Float32Array<ArrayBuffer>> {
  if (!open.hasAudio) throw new VideoError(reasons.noSound);
  const lead = span.startSeconds - RUN_UP_SECONDS;
  const seek = lead > 0 ? seekTo(open.firstSeconds + lead) : '';
  const take = `-map 0:a:0 -af ${soundFilters(open, span, SOUND_RATE_HZ)} -f f32le ${OUTPUT}`;
  const output = await convert(open, `${seek} ${INPUT} ${take}`, reasons.damagedSound);
  const sound = new Float32Array(Math.round((span.endSeconds - span.startSeconds) * SOUND_RATE_HZ));
  sound.set(new Float32Array(output.buffer).subarray(0, sound.length));
  return sound;
}

export interface CopyOrder extends TimeSpan {
  withSound: boolean;
  longerSidePixels: number;
  /** For a `MediaSource`, with sound that joins the next piece's without a gap. */
  isPiece?: boolean;
  /** The copy ends once it is larger than this. */
  mostBytes?: number;
}

/** A span as an H.264 MP4 that starts at 0, and holds no title, tags or subtitles. */
export async function copyOf(
  open: OpenFile,
  index: PacketIndex,
  order: CopyOrder,
  onProgress?: (fraction: number) => void,
): Promise<Blob> {
  const { startSeconds, endSeconds, longerSidePixels, isPiece, mostBytes } = order;
  const [from, seconds] = [open.firstSeconds + startSeconds, endSeconds - startSeconds];
  // A picture waits for the copy's next frame, so those of a slow video are each shown several times.
  const fps = Math.min(MOST_FPS, Math.round(index.fps * Math.ceil(LEAST_FPS / index.fps)));
  const picture = [
    // A millisecond early, so that rounding never puts a picture off to the next frame.
    `${HOLD_LAST},settb=AVTB,setpts=PTS-(${(from + 0.001).toFixed(6)})/TB`,
    `fps=${fps}:start_time=0:round=up,trim=end=${seconds.toFixed(6)}`,
    resized(open, ...evenSize(open.width, open.height, longerSidePixels)),
    'scale=out_range=tv,format=yuv420p,setsar=1',
  ].join();
  const withSound = order.withSound && open.hasAudio;
  const soundCodec = isPiece ? 'flac -sample_fmt s16 -strict experimental' : 'aac -aac_coder fast';
  const command = [
    seekToKey(open, index, keyBefore(index, from - (withSound ? RUN_UP_SECONDS / 4 : 0))),
    `${INPUT} -map ${PICTURE_TRACK} -vf ${picture} -map_metadata -1 -map_chapters -1`,
    '-c:v libx264 -preset ultrafast -crf 23 -maxrate 2M -bufsize 4M',
    `-g ${2 * fps} -colorspace ${open.matrix} -color_primaries bt709 -color_trc bt709`,
    withSound ? `-map 0:a:0 -af ${soundFilters(open, order, 48_000)} -c:a ${soundCodec}` : '',
    isPiece ? '-movflags frag_keyframe+empty_moov+default_base_moof' : '',
    mostBytes ? `-fs ${mostBytes}` : '',
    `-fflags +bitexact -progress pipe:1 -f mp4 ${OUTPUT}`,
  ];
  const onLine = (line: string): void => {
    const frame = /^frame=(\d+)$/.exec(line)?.[1];
    if (frame) onProgress?.(Math.min(1, Number(frame) / fps / seconds));
  };
  // A long copy outgrows a worker's memory, whereas the browser moves Blobs to disk.
  let [header, size] = [new Uint8Array(), 0];
  const rest: Blob[] = [];
  await convert(open, command.join(' '), reasons.damagedContainer, onLine, (bytes, position) => {
    // FFmpeg goes back only to put the size of the pictures and sound before them.
    if (position < size) return header.set(bytes, position);
    if (size) rest.push(new Blob([bytes]));
    else header = bytes.slice();
    size += bytes.length;
  });
  return new Blob([header, ...rest], { type: 'video/mp4' });
}

async function convert(
  { file }: OpenFile,
  command: string,
  reasonFor: (cause: string) => string,
  onLine?: (line: string) => void,
  write?: Write,
): Promise<Uint8Array<ArrayBuffer>> {
  let [complaint, lackedCodec] = ['', ''];
  const { hasFailed, output } = await run(
    'ffmpeg',
    `-v error ${AS_STORED} ${command}`,
    file,
    (line) => {
      onLine?.(line);
      lackedCodec ||= /^Decoder \(codec (\w+)\) not found/.exec(line)?.[1] ?? '';
      if (line.includes(' ')) complaint = line.replace(/^\[.*?\] /, '');
    },
    write,
  );
  if (lackedCodec) throw new VideoError(reasons.unsupportedSound(lackedCodec));
  if (hasFailed) throw new VideoError(reasonFor(complaint));
  return output;
}
