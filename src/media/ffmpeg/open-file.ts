import { asVideoError, reasons, VideoError } from '../reasons';
import { DecodingLog, SHOW_INFO } from './decoding-log';
import { INPUT, run } from './program';

/** What the start of a file tells. */
export interface OpenFile {
  file: Blob;
  /** FFmpeg's name for the container. */
  format: string;
  codec: string;
  width: number;
  height: number;
  hasAudio: boolean;
  /** One that is not compressed, so that its silence or darkness is a run of zeros. */
  hasRawTrack: boolean;
  /** HDR of the kind that looks washed out as it is. HLG, the other, is made to look right. */
  isPq: boolean;
  /** How the colours that `resized` gives are coded. */
  matrix: string;
  /** Where the first picture sits on the container's clock. */
  firstSeconds: number;
}

/** Keeps the container's clock, and one chain of filters for pictures that change their size. */
export const AS_STORED = '-nostats -copyts -reinit_filter 0 -fpsprobesize 0';
/** The first video track that is not a cover picture. */
export const PICTURE_TRACK = '0:V:0';

/** Lends the file to `use`. Whatever goes wrong is thrown as a `VideoError`. */
export async function withFile<Result>(
  file: Blob,
  use: (open: OpenFile) => Promise<Result>,
): Promise<Result> {
  return openFile(file)
    .then(use)
    .catch((error) => Promise.reject(asVideoError(error, reasons.damagedContainer)));
}

async function openFile(file: Blob): Promise<OpenFile> {
  const log = new DecodingLog();
  const command = `${AS_STORED} ${INPUT} -map ${PICTURE_TRACK} -vf ${SHOW_INFO} -frames:v 1 -f null -`;
  await run('ffmpeg', command, file, log.read);
  const said = log.opening.join('\n');
  if (/exceeds specified max pixel count/.test(said)) throw new VideoError(reasons.tooManyPixels);
  const format = /^Input #0, (\w+)/m.exec(said)?.[1];
  if (!format) throw new VideoError(reasons.notVideo);
  const hasAudio = /^ {2}Stream #0:\S+ Audio:/m.test(said);
  const [track, name] = /^ {2}Stream #0:\S+ Video: (\w+)(?!.*\(attached pic\)).*/m.exec(said) ?? [];
  if (!track || !name) throw new VideoError(hasAudio ? reasons.audioOnly : reasons.noFrames);
  const codec = name === 'h264' ? 'avc' : name;
  const [first] = log.shown;
  if (!first) {
    // This build's AV1 decoder is only a front for a graphics card.
    const isLacking = codec === 'av1' || /^Decoder \(codec \w+\) not found/m.test(said);
    const tag = codec === 'none' ? /\((\w+) \/ 0x/.exec(track)?.[1] : codec;
    if (isLacking) throw new VideoError(reasons.unsupportedCodec(tag ?? 'unknown'));
    throw new VideoError(log.fault ? reasons.damagedFrame(codec, 0, log.fault) : reasons.noFrames);
  }
  const { width, height, seconds: firstSeconds } = first;
  const isPq = track.includes('bt2020nc/bt2020/smpte2084');
  const matrix = isPq ? 'bt709' : (/[( ](bt709|bt2020nc)\b/.exec(track)?.[1] ?? 'smpte170m');
  const hasRawTrack = /^ {2}Stream #0:\S+ \w+: (?:(?:ad)?pcm_|rawvideo|dvvideo)/m.test(
    said.split('Stream mapping:')[0]!,
  );
  return { file, format, codec, width, height, hasAudio, hasRawTrack, isPq, matrix, firstSeconds };
}

/** Filters that bring the picture to a size. */
export function resized({ isPq }: OpenFile, width: number, height: number): string {
  if (!isPq) return `scale=${width}:${height}`;
  const linear = 'format=yuv444p10,zscale=t=linear:npl=100,format=gbrpf32,zscale=p=bt709';
  return `scale=${width}:${height},${linear},tonemap=hable:desat=0,zscale=t=bt709:m=bt709:r=tv,format=yuv444p`;
}
