import { roundSeconds } from '../../media/frame-plan';
import type { TimeSpan } from '../../pack/types';
import type { Retrieved } from '../../retrieval/types';
import type { Search } from '../method';
import type { Fallback, Lane } from '../trace';
import type { Target } from './targets';

const MOST_CURVE_POINTS = 160;

type LaneLimits = Search['limits'];

/** Equations 3 to 7: the frames that stand for one event or character. */
export function layLane(
  { kind, label, query }: Target,
  found: Retrieved,
  limits: LaneLimits,
): { lane: Lane; fallbacks: Fallback[] } {
  const spans = found.spans.length ? found.spans : [aroundBest(found, limits)];
  const times = spans.flatMap((span) => timesWithin(span, found.timesSeconds));
  const departures: (Fallback['kind'] | false)[] = [
    !found.spans.length && 'below-threshold',
    kind === 'event' && spans.length > 1 && 'split-event',
    times.length > limits.mostFrames && 'frames-thinned',
  ];
  return {
    lane: {
      kind,
      label,
      searchedBy: query.kind,
      curve: thinnedCurve(found),
      threshold: roundScore(found.threshold),
      spans,
      frameTimesSeconds: spreadOver(times, limits.mostFrames).map(roundSeconds),
    },
    fallbacks: departures.flatMap((name) => (name ? [{ kind: name, subject: label }] : [])),
  };
}

function aroundBest({ timesSeconds, scores }: Retrieved, limits: LaneLimits): TimeSpan {
  const bestSeconds = timesSeconds[peakOf(scores, 0, scores.length)]!;
  return {
    startSeconds: Math.max(limits.within.startSeconds, bestSeconds - limits.windowSeconds),
    endSeconds: Math.min(limits.within.endSeconds, bestSeconds + limits.windowSeconds),
  };
}

function timesWithin({ startSeconds, endSeconds }: TimeSpan, timesSeconds: number[]): number[] {
  const inside = timesSeconds.filter((time) => time >= startSeconds && time <= endSeconds);
  return inside.length ? inside : [(startSeconds + endSeconds) / 2];
}

function spreadOver(times: number[], most: number): number[] {
  if (times.length <= most) return times;
  return Array.from(
    { length: most },
    (_, at) => times[Math.floor(((at + 0.5) * times.length) / most)]!,
  );
}

function thinnedCurve({ timesSeconds, scores }: Retrieved): Lane['curve'] {
  const stride = Math.ceil(scores.length / MOST_CURVE_POINTS);
  const peaks = Array.from({ length: Math.ceil(scores.length / stride) }, (_, at) =>
    peakOf(scores, at * stride, Math.min(scores.length, (at + 1) * stride)),
  );
  return {
    timesSeconds: peaks.map((at) => roundSeconds(timesSeconds[at]!)),
    scores: peaks.map((at) => roundScore(scores[at]!)),
  };
}

function peakOf(scores: number[], from: number, to: number): number {
  let best = from;
  for (let at = from + 1; at < to; at++) if (scores[at]! > scores[best]!) best = at;
  return best;
}

const roundScore = (score: number): number => Math.round(score * 1e4) / 1e4;
