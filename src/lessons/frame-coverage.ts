import { planFrames } from '../media/frame-plan';
import type { FrameSettings, VideoInfo } from '../media/types';
import { clockTime } from '../methods/clock-time';
import type { Question, TimeSpan } from '../pack/types';
import { countOf } from '../reports/format';

/** How the frames of a request meet one span of evidence. */
export interface Coverage {
  span: TimeSpan;
  /** The frames inside it. */
  inside: number;
  /** The frames before it. */
  before: number;
}

export const ownEvidence = ({ evidence, video }: Question): TimeSpan[] =>
  evidence.filter((span) => span.video === video);

export const isInside = (seconds: number, { startSeconds, endSeconds }: TimeSpan): boolean =>
  startSeconds <= seconds && seconds < endSeconds;

export const spanLabel = ({ startSeconds, endSeconds }: TimeSpan, decimals = 0): string =>
  `${clockTime(startSeconds, decimals)}–${clockTime(endSeconds, decimals)}`;

export function coverageOf(timesSeconds: number[], span: TimeSpan): Coverage {
  return {
    span,
    inside: timesSeconds.filter((time) => isInside(time, span)).length,
    before: timesSeconds.filter((time) => time < span.startSeconds).length,
  };
}

export function describeCoverage({ span, inside, before }: Coverage, frameCount: number): string {
  const subject = `The evidence at ${spanLabel(span, 1)}`;
  if (inside) return `${subject} is in ${inside} of ${countOf(frameCount, 'frame')}.`;
  if (before === 0) return `${subject} is over before the first frame.`;
  if (before === frameCount) return `${subject} comes after the last frame.`;
  return `${subject} falls between frames ${before} and ${before + 1}.`;
}

export const withFrameCount = (settings: FrameSettings, count: number): FrameSettings => ({
  ...settings,
  sampling: { kind: 'count', count },
});

/** Enough frames to look like fair cover, and few enough to take in at a glance. */
const TELLING_COUNTS = [8, 7, 9, 6, 10, 11, 12, 5, 4];

/** A number of frames at which a piece of the evidence is missed, if a modest one does that. */
export function tellingFrameCount(
  info: VideoInfo,
  settings: FrameSettings,
  evidence: TimeSpan[],
): number {
  const misses = (count: number): boolean => {
    const { timesSeconds } = planFrames(info, withFrameCount(settings, count));
    return evidence.some((span) => coverageOf(timesSeconds, span).inside === 0);
  };
  return TELLING_COUNTS.find(misses) ?? TELLING_COUNTS[0]!;
}

/** The question whose evidence is on screen for the shortest time. */
export function briefestClue(questions: Question[]): Question | undefined {
  const seconds = (question: Question): number =>
    ownEvidence(question).reduce((sum, span) => sum + span.endSeconds - span.startSeconds, 0);
  const located = questions.filter((question) => seconds(question) > 0);
  return located.sort((a, b) => seconds(a) - seconds(b))[0];
}
