import { VideoSampleSink, type VideoSample } from 'mediabunny';
import { roundSeconds } from './frame-plan';
import type { OpenVideo } from './open-video';
import { reasons, VideoError } from './reasons';
import type { Frame, FramePlan } from './types';

/** Planned times are rounded to microseconds, which can put one just before its frame begins. */
const ROUNDING_SECONDS = 0.5e-6;
/** Far above the rounding of timestamps in a decoder, and far below any frame's length. */
const SAME_FRAME_SECONDS = 1e-4;

type Wanted = Pick<FramePlan, 'timesSeconds' | 'width' | 'height' | 'quality'>;

/** The picture on screen at each time, in one pass that holds only a few decoded frames. */
export async function takeFrames(video: OpenVideo, wanted: Wanted): Promise<Frame[]> {
  if (!(await video.track.canDecode())) throw new VideoError(reasons.unsupportedCodec(video.codec));
  const timestamps = await distinctTimestamps(video, wanted.timesSeconds);
  const toJpeg = createJpegEncoder(wanted);
  const samples = new VideoSampleSink(video.track).samplesAtTimestamps(timestamps);
  const frames: Frame[] = [];
  try {
    for (const timestamp of timestamps) {
      const timeSeconds = roundSeconds(Math.max(0, timestamp - video.firstFrameSeconds));
      try {
        frames.push({ timeSeconds, jpeg: await toJpeg(await nextSample(samples, timestamp)) });
      } catch (error) {
        throw new VideoError(reasons.damagedFrame(video.codec, timeSeconds, error));
      }
    }
  } finally {
    await samples.return();
  }
  return frames;
}

/** When the frames shown at these times begin on the container's clock, ascending, each once. */
async function distinctTimestamps(video: OpenVideo, timesSeconds: number[]): Promise<number[]> {
  const timestamps = new Set<number>();
  for (const timeSeconds of timesSeconds.toSorted((a, b) => a - b)) {
    const timestamp = video.firstFrameSeconds + timeSeconds + ROUNDING_SECONDS;
    const packet = await video.packets.getPacket(timestamp, { metadataOnly: true });
    if (!packet)
      throw new VideoError(reasons.damagedFrame(video.codec, timeSeconds, 'it is absent'));
    timestamps.add(packet.timestamp);
  }
  return [...timestamps];
}

async function nextSample(
  samples: AsyncGenerator<VideoSample | null, void>,
  timestamp: number,
): Promise<VideoSample> {
  const { value: sample } = await samples.next();
  if (sample && Math.abs(sample.timestamp - timestamp) < SAME_FRAME_SECONDS) return sample;
  // When a frame is lost, the sink offers an earlier one in its place.
  if (sample) sample.close();
  throw new Error('the decoder skipped it');
}

/** The function returned closes the sample that it is given. */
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
    const jpeg = await canvas.convertToBlob({ type: 'image/jpeg', quality: wanted.quality });
    return new Uint8Array(await jpeg.arrayBuffer());
  };
}
