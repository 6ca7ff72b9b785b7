import type { VideoSample } from 'mediabunny';
import { cpuCanvas, jpegOf } from './canvas';
import { decodeFrames } from './decode-frames';
import type { OpenVideo } from './open-video';
import type { Frame, FramePlan, VideoBytes } from './types';

type Wanted = Pick<FramePlan, 'timesSeconds' | 'width' | 'height' | 'quality'>;

/** The picture on screen at each time, as a JPEG file. */
export async function takeFrames(video: OpenVideo, wanted: Wanted, decoders = 1): Promise<Frame[]> {
  const { timesSeconds, width, height, quality } = wanted;
  const context = cpuCanvas(width, height);
  context.imageSmoothingQuality = 'high';
  function encode(sample: VideoSample): Promise<Frame['jpeg']> {
    try {
      context.clearRect(0, 0, width, height);
      sample.drawWithFit(context, { fit: 'fill' });
    } finally {
      sample.close();
    }
    return jpegOf(context, quality);
  }
  const frames = await decodeFrames(video, timesSeconds, encode, decoders);
  return frames.map(({ timeSeconds, value }) => ({ timeSeconds, jpeg: value }));
}

/** Each decoder holds a dozen pictures or more, and a graphics card runs only a few at once. */
const MAX_DECODERS = 4;
/** Above this a browser spreads one decoder over many cores by itself. */
const FULL_HD_PIXELS = 1920 * 1088;

/** How many decoders should share one video, given the cores that are free for it. */
export async function decoderCount(
  file: VideoBytes,
  { track }: OpenVideo,
  cores: number,
): Promise<number> {
  // A compressed zip entry cannot seek, so reading it in several places would keep restarting it.
  if (!(file instanceof Blob)) return 1;
  if ((await track.getCodedWidth()) * (await track.getCodedHeight()) > FULL_HD_PIXELS) return 1;
  return Math.max(1, Math.min(MAX_DECODERS, Math.floor(cores)));
}
