import { sum } from '../base/averages';
import { clockTime } from '../base/clock-time';
import { countOf } from '../base/wording';
import { planFrames } from '../media/frame-plan';
import type { FrameSettings, VideoInfo } from '../media/types';
import { overlapsAny, secondsIn } from '../pack/clip';
import type { Clip, Cue, Question, TimeSpan } from '../pack/types';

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

/** By default in whole seconds, unless the span is shorter than one. */
export const spanLabel = (
  { startSeconds, endSeconds }: TimeSpan,
  decimals = endSeconds - startSeconds < 1 ? 1 : 0,
): string => `${clockTime(startSeconds, decimals)}–${clockTime(endSeconds, decimals)}`;

export function coverageOf(timesSeconds: number[], span: TimeSpan): Coverage {
  return {
    span,
    inside: timesSeconds.filter((time) => isInside(time, span)).length,
    before: timesSeconds.filter((time) => time < span.startSeconds).length,
  };
}

function describeCoverage({ span, inside, before }: Coverage, frameCount: number): string {
  const subject = `The evidence at ${spanLabel(span, 1)}`;
  if (inside) return `${subject} is in ${inside} of ${countOf(frameCount, 'frame')}.`;
  if (before === 0) return `${subject} is over before the first frame.`;
  if (before === frameCount) return `${subject} comes after the last frame.`;
  return `${subject} falls between frames ${before} and ${before + 1}.`;
}

/** What a class should notice about a request's frames and subtitles, given the evidence. */
export function evidenceNotes(
  question: Question,
  timesSeconds: number[],
  cues: Cue[],
): { sentences: string[]; missed: boolean } {
  const coverages = ownEvidence(question).map((span) => coverageOf(timesSeconds, span));
  const unseen = coverages.filter(({ inside }) => !inside);
  const isSpokenOver = unseen.some(({ span }) => overlapsAny(span, cues));
  const isElsewhere = coverages.length < question.evidence.length;
  const isHeard = question.tags.needs === 'sound';
  const sentences = [
    ...(timesSeconds.length
      ? coverages.map((coverage) => describeCoverage(coverage, timesSeconds.length))
      : coverages.slice(0, 1).map(() => 'With no frames, the model sees none of the evidence.')),
    ...(isSpokenOver ? ['It does get the subtitles for that moment.'] : []),
    ...(isElsewhere ? ['There is evidence in another video, which is not sent at all.'] : []),
    ...(isHeard ? ['This question needs the sound, which no frame holds.'] : []),
  ];
  return { sentences, missed: unseen.length > 0 || isElsewhere || isHeard };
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
  clip?: Clip,
): number {
  const misses = (count: number): boolean => {
    const { timesSeconds } = planFrames(info, withFrameCount(settings, count), clip);
    return evidence.some((span) => coverageOf(timesSeconds, span).inside === 0);
  };
  return TELLING_COUNTS.find(misses) ?? TELLING_COUNTS[0]!;
}

/** The question whose evidence is on screen for the shortest time. */
export function briefestClue(questions: Question[]): Question | undefined {
  const seconds = (question: Question): number => sum(ownEvidence(question).map(secondsIn));
  const located = questions.filter((question) => seconds(question) > 0);
  return located.sort((a, b) => seconds(a) - seconds(b))[0];
}
