import type { VideoSample } from 'mediabunny';
import { decodeFrames } from './decode-frames';
import type { OpenVideo } from './open-video';
import type { Frame, FramePlan } from './types';

type Wanted = Pick<FramePlan, 'timesSeconds' | 'width' | 'height' | 'quality'>;

/** The picture on screen at each time, as a JPEG file. */
export async function takeFrames(video: OpenVideo, wanted: Wanted, decoders = 1): Promise<Frame[]> {
  const frames = await decodeFrames(
    video,
    wanted.timesSeconds,
    createJpegEncoder(wanted),
    decoders,
  );
  return frames.map(({ timeSeconds, value }) => ({ timeSeconds, jpeg: value }));
}

/** The function returned closes the sample that it is given. Its calls may overlap. */
function createJpegEncoder(wanted: Wanted): (sample: VideoSample) => Promise<Frame['jpeg']> {
  const canvas = new OffscreenCanvas(wanted.width, wanted.height);
  // Drawing on the CPU is faster when every picture is read back, and does not vary with the GPU.
  const context = canvas.getContext('2d', { alpha: false, willReadFrequently: true })!;
  context.imageSmoothingQuality = 'high';
  return async (sample) => {
    try {
      context.clearRect(0, 0, canvas.width, canvas.height);
      sample.drawWithFit(context, { fit: 'fill' });
    } finally {
      sample.close();
    }
    // This copies the picture before it returns, so the next call may draw at once.
    const jpeg = await canvas.convertToBlob({ type: 'image/jpeg', quality: wanted.quality });
    return new Uint8Array(await jpeg.arrayBuffer());
  };
}
