import type { TimeSpan } from '../pack/types';
import { bestFirst } from './scores';
import { isWithin } from './spans';
import type { Retrieved } from './types';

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
