import type { VideoSample } from 'mediabunny';
import type { Frame, FramePlan } from './types';

export type Picture = Pick<FramePlan, 'width' | 'height' | 'quality'>;

/** The function returned closes the sample that it is given. */
export function createJpegEncoder(
  picture: Picture,
): (sample: VideoSample) => Promise<Frame['jpeg']> {
  const canvas = new OffscreenCanvas(picture.width, picture.height);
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
    const jpeg = await canvas.convertToBlob({ type: 'image/jpeg', quality: picture.quality });
    return new Uint8Array(await jpeg.arrayBuffer());
  };
}
