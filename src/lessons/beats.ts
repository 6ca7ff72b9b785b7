/** One click of a presenter's clicker. */
export type Beat =
  | { kind: 'question' | 'watch' | 'reply' | 'answer' }
  /** `at` counts the steps of the trace, or the spans of evidence. */
  | { kind: 'trace' | 'evidence'; at: number };

export interface SlideContents {
  hasVideo: boolean;
  traceSteps: number;
  hasReply: boolean;
  evidenceSpans: number;
}

/** Everything that a slide can show, in the order that a class should meet it. */
export function beatsOf({ hasVideo, traceSteps, hasReply, evidenceSpans }: SlideContents): Beat[] {
  const counted = (kind: 'trace' | 'evidence', length: number): Beat[] =>
    Array.from({ length }, (_, at) => ({ kind, at }));
  return [
    { kind: 'question' },
    ...(hasVideo ? [{ kind: 'watch' } as const] : []),
    ...counted('trace', traceSteps),
    ...(hasReply ? [{ kind: 'reply' } as const] : []),
    { kind: 'answer' },
    ...counted('evidence', evidenceSpans),
  ];
}

export const showsAnswer = ({ kind }: Beat): boolean => kind === 'answer' || kind === 'evidence';

export const showsReply = (beat: Beat): boolean => beat.kind === 'reply' || showsAnswer(beat);
