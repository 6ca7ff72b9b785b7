import {
  AudioSample,
  BufferTarget,
  canEncodeAudio,
  canEncodeVideo,
  Conversion,
  Mp4OutputFormat,
  Output,
  WebMOutputFormat,
} from 'mediabunny';
import type { TimeSpan } from '../pack/types';
import { describeVideo, withVideo } from './open-video';
import { VideoError } from './reasons';

/** Enough to read a chart's labels on a phone held sideways. */
const LONGER_SIDE_PIXELS = 854;
const MOST_FRAMES_PER_SECOND = 30;
const BITS_PER_PIXEL = 0.05;
const SOUND = { numberOfChannels: 1, sampleRate: 48_000 };

export interface CopyOptions {
  withSound: boolean;
  /** From the first frame, which the copy starts at. */
  silences: TimeSpan[];
}

/** A small copy that every phone plays, with no title, tags or subtitle tracks. */
export function phoneCopy(
  file: Blob,
  { withSound, silences }: CopyOptions,
  onprogress: (fraction: number) => void,
): Promise<Blob> {
  return withVideo(file, async (video) => {
    const { track, firstFrameSeconds } = video;
    const { width, height, durationSeconds, hasAudio } = await describeVideo(video);
    const scale = Math.min(1, LONGER_SIDE_PIXELS / Math.max(width, height));
    const even = (pixels: number): number => Math.max(2, 2 * Math.round((pixels * scale) / 2));
    const size = { width: even(width), height: even(height) };
    const rate = (await track.computePacketStats(120)).averagePacketRate;
    const frameRate = Math.min(rate, MOST_FRAMES_PER_SECOND);
    const keepsSound = withSound && hasAudio;
    // Older iPhones play only MP4, but not every browser can write its sound.
    const isMp4 =
      (await canEncodeVideo('avc', size)) && (!keepsSound || (await canEncodeAudio('aac', SOUND)));
    // A conversion carries over the tracks' names, and has no option against it.
    for (const each of await track.input.getTracks()) each.getName = async () => null;

    const format = isMp4 ? new Mp4OutputFormat({ fastStart: 'in-memory' }) : new WebMOutputFormat();
    const output = new Output({ format, target: new BufferTarget() });
    const conversion = await Conversion.init({
      input: track.input,
      output,
      tracks: 'primary',
      video: {
        ...size,
        fit: 'fill',
        codec: isMp4 ? 'avc' : 'vp8',
        bitrate: Math.max(
          100_000,
          Math.round(size.width * size.height * frameRate * BITS_PER_PIXEL),
        ),
        ...(rate > frameRate + 1 && { frameRate }),
        allowTransformationMetadata: false,
      },
      audio: keepsSound
        ? {
            ...SOUND,
            codec: isMp4 ? 'aac' : 'opus',
            bitrate: isMp4 ? 96_000 : 48_000,
            process: (sample) => silenced(sample, silences),
          }
        : { discard: true },
      trim: { start: firstFrameSeconds, end: firstFrameSeconds + durationSeconds },
      tags: {},
      showWarnings: false,
    });
    const lost = conversion.discardedTracks.find(({ reason }) => reason !== 'discarded_by_user');
    if (lost) {
      throw new VideoError(
        `This browser cannot convert its ${lost.track.type} track. Try Chrome or Edge.`,
      );
    }
    conversion.onProgress = (fraction) => onprogress(fraction);
    await conversion.execute();
    return new Blob([output.target.buffer!], { type: isMp4 ? 'video/mp4' : 'video/webm' });
  });
}

function silenced(sample: AudioSample, silences: TimeSpan[]): AudioSample {
  const { timestamp, sampleRate, numberOfFrames } = sample;
  const data = new Float32Array(numberOfFrames);
  sample.copyTo(data, { planeIndex: 0, format: 'f32-planar' });
  const position = (seconds: number): number =>
    Math.max(0, Math.round((seconds - timestamp) * sampleRate));
  for (const span of silences) data.fill(0, position(span.startSeconds), position(span.endSeconds));
  return new AudioSample({ data, format: 'f32', numberOfChannels: 1, sampleRate, timestamp });
}
