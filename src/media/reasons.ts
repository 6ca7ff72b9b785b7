const FETCH_AGAIN = 'Download or copy it again.';

const CODEC_NAMES: Record<string, string> = {
  avc: 'H.264',
  hevc: 'HEVC (H.265)',
  vp8: 'VP8',
  vp9: 'VP9',
  av1: 'AV1',
  prores: 'ProRes',
  mpeg1video: 'MPEG-1',
  mpeg2video: 'MPEG-2',
  mpeg4: 'MPEG-4 Part 2',
};

const codecName = (codec: string): string => CODEC_NAMES[codec] ?? codec;

/** Why a video cannot be used, and what to do about it. Callers add the file's name. */
export const reasons = {
  empty: `The file is empty. ${FETCH_AGAIN}`,
  truncated: `The file is cut short or has a gap, so part of the video is missing. ${FETCH_AGAIN}`,
  notVideo: `The file is not a video, or its start is damaged. ${FETCH_AGAIN}`,
  audioOnly: 'The file has sound but no picture. Use a copy that includes the picture.',
  noFrames: `The file holds no pictures. ${FETCH_AGAIN}`,
  spliced:
    'The file was edited without re-encoding, and still holds the parts that were cut out or ' +
    'sped up, so its frames would not be those a player shows. Export it again, with re-encoding.',
  joined:
    'The file holds several recordings end to end, whose times overlap. Give each as a file of its own.',
  tooManyPixels: 'The picture is larger than 8K, which is the limit. Use a smaller copy.',
  tooManyFrames:
    'The video has more than 2,000,000 frames, which is the limit. Cut it into episodes.',
  noFfmpeg:
    'This file needs the extra decoders, which could not be fetched. Check your connection and try again.',
  noSound: 'The file has no sound. Use a copy that includes it.',
  damagedZip: `The file could not be unpacked, because its zip is damaged. ${FETCH_AGAIN}`,
  changed: 'The file has changed since it was checked. Add the original again, or start a new run.',
  noWebCodecs:
    'This browser cannot decode video here. Use a current Chrome, Edge, Firefox or Safari, ' +
    'and open the page at an https or localhost address.',
  unreadable: (cause: unknown): string =>
    `The file could not be read (${messageOf(cause)}). If it was moved or changed, add it again.`,
  damagedContainer: (cause: unknown): string =>
    `The file is damaged (${messageOf(cause)}). ${FETCH_AGAIN}`,
  unsupportedCodec: (codec: string): string =>
    `Neither this browser nor FFmpeg can decode this ${codecName(codec)} video here. Use a current Chrome, or another copy.`,
  unsupportedSound: (codec: string): string =>
    `Neither this browser nor FFmpeg can decode this video's sound (${codec}). Use another copy.`,
  damagedSound: (cause: unknown): string =>
    `The sound could not be decoded (${messageOf(cause)}). ${FETCH_AGAIN}`,
  tooLargeToSend: (kind: 'audio' | 'video'): string =>
    kind === 'audio'
      ? 'The sound is too long to send in one request. Send subtitles instead.'
      : 'The file is too large to send in one request. Send frames instead, or use a smaller copy.',
  newerFilm: 'A newer version of Throughline generated this film. Update Throughline to open it.',
  damagedFilm: (cause: unknown): string =>
    `This generated film cannot be drawn (${messageOf(cause)}). Generate the pack again.`,
  noFonts:
    'The fonts of generated films could not be fetched. Check your connection and try again.',
  noEncoder: 'This browser cannot encode video. Use a current Chrome or Edge.',
  damagedFrame: (codec: string, timeSeconds: number, cause: unknown): string =>
    `The ${codecName(codec)} picture at ${timeSeconds.toFixed(1)} s could not be decoded ` +
    `(${messageOf(cause)}). The file may be damaged. ${FETCH_AGAIN}`,
};

/** An error whose message is one of the reasons above, ready to be shown. */
export class VideoError extends Error {}

/** Mediabunny or WebCodecs does not know the container or the codec, so it is FFmpeg's turn. */
export class NeedsFfmpeg extends VideoError {}

/** The browser's own errors are about the file, and any other about what it holds. */
export function asVideoError(error: unknown, damaged: (cause: unknown) => string): VideoError {
  if (error instanceof VideoError) return error;
  return new VideoError(error instanceof DOMException ? reasons.unreadable(error) : damaged(error));
}

const messageOf = (cause: unknown): string =>
  (cause instanceof Error ? cause.message || cause.name : String(cause)).replace(/\.$/, '');
