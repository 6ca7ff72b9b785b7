import {
  AudioSample,
  BufferTarget,
  canEncodeAudio,
  canEncodeVideo,
  Conversion,
  Mp4OutputFormat,
  Output,
  WebMOutputFormat,
  type ConversionAudioOptions,
  type ConversionVideoOptions,
  type InputAudioTrack,
  type InputVideoTrack,
} from 'mediabunny';
import { clipSpan } from '../pack/clip';
import type { Clip, TimeSpan } from '../pack/types';
import { cpuCanvas, evenSize } from './canvas';
import { describeVideo, withVideo } from './open-video';
import { VideoError } from './reasons';

/** Enough to read a chart's labels on a phone held sideways. */
const LONGER_SIDE_PIXELS = 854;
const MOST_FRAMES_PER_SECOND = 30;
const BITS_PER_PIXEL = 0.05;
const SMALL_BITS_PER_SECOND = 800_000;
const LONGEST_KEPT_SIDE_PIXELS = 1920;
/** H.264's Baseline, Main and High. Phones lack the others, such as the 4:4:4 of plotted charts. */
const PHONE_PROFILES = /^avc[13]\.(?:42|4d|64)/i;
const SOUND = { numberOfChannels: 1, sampleRate: 48_000 };

export interface CopyOptions {
  withSound: boolean;
  /** From the video's first frame. */
  silences: TimeSpan[];
  /** The copy holds only this, and starts at its start. */
  clip?: Clip;
}

export const suitsPhones = (
  codec: string | null,
  longerSidePixels: number,
  bitsPerSecond: number,
): boolean =>
  PHONE_PROFILES.test(codec ?? '') &&
  longerSidePixels <= LONGEST_KEPT_SIDE_PIXELS &&
  bitsPerSecond <= SMALL_BITS_PER_SECOND;

/** A small copy with no title, tags or subtitle tracks. What is fit for a phone is not encoded again. */
export function phoneCopy(
  file: Blob,
  { withSound, silences, clip }: CopyOptions,
  onprogress: (fraction: number) => void,
): Promise<Blob> {
  return withVideo(file, async (video) => {
    const { track, firstFrameSeconds } = video;
    const { width, height, durationSeconds } = await describeVideo(video);
    const { startSeconds, endSeconds } = clipSpan(clip, durationSeconds);
    const muted = silences.map((span) => ({
      startSeconds: span.startSeconds - startSeconds,
      endSeconds: span.endSeconds - startSeconds,
    }));
    // A clip seldom starts on a key frame.
    const isFit =
      !clip &&
      suitsPhones(
        await track.getCodecParameterString(),
        Math.max(width, height),
        (8 * file.size) / durationSeconds,
      );
    const picture = isFit ? {} : await smallerPicture(track, width, height);
    const isMp4 = picture.codec !== 'vp8';
    const sound = withSound ? await track.input.getPrimaryAudioTrack() : null;
    // A conversion carries over the tracks' names, and has no option against it.
    for (const each of await track.input.getTracks()) each.getName = async () => null;

    const format = isMp4 ? new Mp4OutputFormat({ fastStart: 'in-memory' }) : new WebMOutputFormat();
    const output = new Output({ format, target: new BufferTarget() });
    const conversion = await Conversion.init({
      input: track.input,
      output,
      tracks: 'primary',
      video: picture,
      audio: sound ? await soundOptions(sound, muted, isMp4, isFit) : { discard: true },
      trim: { start: firstFrameSeconds + startSeconds, end: firstFrameSeconds + endSeconds },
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

async function smallerPicture(
  track: InputVideoTrack,
  fullWidth: number,
  fullHeight: number,
): Promise<ConversionVideoOptions> {
  const [width, height] = evenSize(fullWidth, fullHeight, LONGER_SIDE_PIXELS);
  const rate = (await track.computePacketStats(120)).averagePacketRate;
  const frameRate = Math.min(rate, MOST_FRAMES_PER_SECOND);
  // The conversion's own resizing draws on the GPU, and crawls where that is emulated.
  const context = cpuCanvas(width, height);
  context.imageSmoothingQuality = 'medium';
  return {
    codec: (await canEncodeVideo('avc', { width, height })) ? 'avc' : 'vp8',
    bitrate: Math.max(100_000, Math.round(width * height * frameRate * BITS_PER_PIXEL)),
    ...(rate > frameRate + 1 && { frameRate }),
    process(sample) {
      sample.drawWithFit(context, { fit: 'fill' });
      return context.canvas;
    },
    processedWidth: width,
    processedHeight: height,
  };
}

/** Every phone plays AAC, but not every browser can write it. */
async function soundOptions(
  track: InputAudioTrack,
  silences: TimeSpan[],
  isMp4: boolean,
  isSmall: boolean,
): Promise<ConversionAudioOptions> {
  const writesAac = isMp4 && (await canEncodeAudio('aac', SOUND));
  const mayStay = isMp4 && !silences.length && (await track.getCodec()) === 'aac';
  if (mayStay && (isSmall || !writesAac)) return {};
  return {
    ...SOUND,
    codec: writesAac ? 'aac' : 'opus',
    bitrate: writesAac ? 96_000 : 48_000,
    process: (sample) => silenced(sample, silences),
  };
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
