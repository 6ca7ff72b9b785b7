import type { OpenVideo } from './open-video';
import type { VideoBytes } from './types';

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
