import type { Clip, Question, TimeSpan } from './types';

/** How far a cutting tool, or a table's rounding, moves a bound. */
export const CLIP_SLACK_SECONDS = 1;

/** Some benchmarks ship each clip as a file, and keep the bounds that it had in the long video. */
export function isAlreadyCut({ startSeconds, endSeconds }: Clip, durationSeconds: number): boolean {
  return (
    endSeconds !== undefined &&
    endSeconds > durationSeconds + CLIP_SLACK_SECONDS &&
    Math.abs(endSeconds - startSeconds - durationSeconds) <= CLIP_SLACK_SECONDS
  );
}

/** What a question shows of a video of this length. A clip past the video's end is empty. */
export function clipSpan(clip: Clip | undefined, durationSeconds: number): TimeSpan {
  if (!clip || isAlreadyCut(clip, durationSeconds))
    return { startSeconds: 0, endSeconds: durationSeconds };
  const endSeconds = Math.min(clip.endSeconds ?? Infinity, durationSeconds);
  return { startSeconds: Math.min(clip.startSeconds, endSeconds), endSeconds };
}

/** The same, but undefined where that is the whole video, which is then asked about as any other. */
export function partShown(clip: Clip | undefined, durationSeconds: number): TimeSpan | undefined {
  const span = clipSpan(clip, durationSeconds);
  return span.startSeconds > 0 || span.endSeconds < durationSeconds ? span : undefined;
}

export const secondsIn = ({ startSeconds, endSeconds }: TimeSpan): number =>
  endSeconds - startSeconds;

/** The cues, or other spans, that are on screen at some moment of the clip. */
export function withinClip<Span extends TimeSpan>(spans: Span[], clip: Clip | undefined): Span[] {
  if (!clip) return spans;
  const { startSeconds, endSeconds = Infinity } = clip;
  return spans.filter((span) => span.endSeconds > startSeconds && span.startSeconds < endSeconds);
}

export const overlapsAny = (span: TimeSpan, others: TimeSpan[]): boolean =>
  others.some(
    (other) => other.startSeconds < span.endSeconds && span.startSeconds < other.endSeconds,
  );

/** Names the footage of a question. Without a clip it is the video's id. */
export const footageName = ({ video, clip }: Pick<Question, 'video' | 'clip'>): string =>
  clip ? `${video}#t=${clip.startSeconds},${clip.endSeconds ?? ''}` : video;
