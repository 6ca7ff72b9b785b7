import { PAINTER_VERSION } from '../generator/film';
import { clipSpan, secondsIn } from '../pack/clip';
import type { Clip } from '../pack/types';
import { DRAWN, type FramePlan, type FrameSettings, type Sampling, type VideoInfo } from './types';

/** Part of every cache key. Raise it when the same plan would give different pictures. */
const SAMPLER_VERSION = 1;

/** Chooses the times and size of the frames of a video, or of a clip of it. Times count from the video's first frame. */
export function planFrames(info: VideoInfo, settings: FrameSettings, clip?: Clip): FramePlan {
  const { sampling, maxSidePixels, quality } = settings;
  checkFrameSettings(settings);
  if (!(quality >= 0 && quality <= 1)) {
    throw new RangeError('The picture quality must be between 0 and 1.');
  }
  const scale = Math.min(1, Math.floor(maxSidePixels) / Math.max(info.width, info.height));
  const span = clipSpan(clip, info.durationSeconds);
  return {
    fingerprint: info.fingerprint,
    timesSeconds: sampleTimes(secondsIn(span), sampling).map((time) =>
      roundSeconds(span.startSeconds + time),
    ),
    width: Math.max(1, Math.round(info.width * scale)),
    height: Math.max(1, Math.round(info.height * scale)),
    quality,
    samplerVersion: info.codec === DRAWN ? PAINTER_VERSION : SAMPLER_VERSION,
  };
}

export const mostFrames = (sampling: Sampling): number =>
  sampling.kind === 'count' ? sampling.count : sampling.maxFrames;

/** Throws a `RangeError` that says which setting to change. */
export function checkFrameSettings({
  sampling,
  maxSidePixels,
}: Omit<FrameSettings, 'quality'>): void {
  if (!(maxSidePixels >= 1)) throw new RangeError('The frame size must be at least 1 pixel.');
  if (!Number.isInteger(mostFrames(sampling)) || mostFrames(sampling) < 1) {
    throw new RangeError('The number of frames must be a whole number, 1 or more.');
  }
  if (sampling.kind === 'rate' && !(sampling.fps > 0)) {
    throw new RangeError('Frames per second must be above 0.');
  }
}

function sampleTimes(durationSeconds: number, sampling: Sampling): number[] {
  const limit = mostFrames(sampling);
  if (sampling.kind === 'count') return midpoints(limit, durationSeconds / limit);

  // How many midpoints of 1/fps-long intervals fall before the end.
  const count = Math.ceil(durationSeconds * sampling.fps - 0.5);
  if (count < 1) return midpoints(1, durationSeconds);
  // Stopping at the cap instead would hide the end of the story.
  if (count > limit) return midpoints(limit, durationSeconds / limit);
  return midpoints(count, 1 / sampling.fps);
}

const midpoints = (count: number, intervalSeconds: number): number[] =>
  Array.from({ length: count }, (_, index) => (index + 0.5) * intervalSeconds);

/** Rounds away floating-point noise, which would otherwise reach cache keys and exports. */
export const roundSeconds = (seconds: number): number => Math.round(seconds * 1e6) / 1e6;
