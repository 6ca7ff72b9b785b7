import { roundSeconds } from '../media/frame-plan';
import type { TimeSpan } from '../pack/types';
import { bestFirst } from './scores';
import type { Retrieved } from './types';

export interface Widening {
  /** No span reaches outside it. */
  within: TimeSpan;
  windowSeconds: number;
  /** In order. A span never crosses one, and reaches to one that is close. */
  cutsSeconds: number[];
}

/** How far past its window a span goes to end on a cut. */
const SNAP_SECONDS = 1;

/** The time around the frames that reach the threshold: the paper's equations 3, 4 and 6. */
export function spansAbove(
  { timesSeconds, scores }: { timesSeconds: number[]; scores: number[] },
  threshold: number,
  { within, windowSeconds, cutsSeconds }: Widening,
): TimeSpan[] {
  const spans: TimeSpan[] = [];
  timesSeconds.forEach((time, at) => {
    if (scores[at]! < threshold) return;
    // A frame stands for the time up to halfway to each neighbour.
    const [before, after] = [timesSeconds[at - 1], timesSeconds[at + 1]];
    const from = (before === undefined ? within.startSeconds : (before + time) / 2) - windowSeconds;
    const to = (after === undefined ? within.endSeconds : (time + after) / 2) + windowSeconds;
    const cutBefore = cutsSeconds.findLast((cut) => cut <= time && cut >= from - SNAP_SECONDS);
    const cutAfter = cutsSeconds.find((cut) => cut > time && cut <= to + SNAP_SECONDS);
    const startSeconds = roundSeconds(Math.max(within.startSeconds, cutBefore ?? from));
    const endSeconds = roundSeconds(Math.min(within.endSeconds, cutAfter ?? to));
    const last = spans.at(-1);
    if (last && startSeconds <= last.endSeconds) last.endSeconds = endSeconds;
    else spans.push({ startSeconds, endSeconds });
  });
  return spans;
}

export const isWithin = (spans: TimeSpan[], seconds: number): boolean =>
  spans.some(({ startSeconds, endSeconds }) => seconds >= startSeconds && seconds < endSeconds);

export interface Match {
  timeSeconds: number;
  score: number;
  /** Absent when no frame reaches the threshold. */
  span?: TimeSpan;
}

/** The best frame of each span, best first, or the best of all if there is no span. */
export function bestMatches({ timesSeconds, scores, spans }: Retrieved): Match[] {
  const frames = bestFirst(scores).map((at) => ({
    timeSeconds: timesSeconds[at]!,
    score: scores[at]!,
  }));
  if (!spans.length) return frames.slice(0, 1);
  return spans
    .map((span) => ({ ...frames.find(({ timeSeconds }) => isWithin([span], timeSeconds))!, span }))
    .sort((a, b) => b.score - a.score);
}
