import type { MediaPlan } from '../media/types';
import type { Footage } from '../methods/types';
import { overlapsAny } from '../pack/clip';
import type { Needs, Question, TimeSpan } from '../pack/types';
import type { AnswerRecord, Run } from './types';
import { plannedFootage } from './video-requests';

interface Senses {
  picture: boolean;
  words: boolean;
  sound: boolean;
}

const SUFFICES: Record<Needs | 'unknown', (senses: Senses) => boolean> = {
  picture: ({ picture }) => picture,
  words: ({ words }) => words,
  sound: ({ sound }) => sound,
  // Nothing says which of the spans is seen and which is said.
  both: ({ picture, words }) => picture || words,
  unknown: ({ picture, words }) => picture || words,
};

/** A live report is rebuilt with each new reply, and need not plan the earlier requests again. */
const known = new WeakMap<AnswerRecord, { run: Run; isSeen: boolean | null }>();

/**
 * Tells whether the request behind an answer covered every span of the question's evidence. Null
 * without evidence or a reply, and where nothing is known of what was sent.
 */
export function evidenceChecker(
  run: Run,
): (question: Question, answer: AnswerRecord | undefined) => boolean | null {
  const { kind } = run.settings.respondent;
  // Questions come video by video, and those on one video share the planning of its frames.
  let last: { video: string; footageOf: ReturnType<typeof plannedFootage> } | undefined;
  function sentWith(question: Question): Sent | undefined {
    const { video } = question;
    if (last?.video !== video) last = { video, footageOf: plannedFootage(run, video) };
    try {
      return last.footageOf(question);
    } catch (error) {
      // A run file with frame settings that cannot be planned still has a report.
      if (error instanceof RangeError) return undefined;
      throw error;
    }
  }
  return (question, answer) => {
    if (!question.evidence.length || answer?.kind !== 'reply') return null;
    if (kind === 'baseline') return false;
    if (kind !== 'model' || run.rebuilt) return null;
    if (known.get(answer)?.run !== run) {
      const sent = sentWith(question);
      known.set(answer, { run, isSeen: sent ? covers(sent, question, answer) : null });
    }
    return known.get(answer)!.isSeen;
  };
}

type Sent = (Footage & { id: string })[];

function covers(
  sent: Sent,
  { video, evidence, needs }: Question,
  { trace }: AnswerRecord,
): boolean {
  // A method's steps may have looked at further frames of the question's own video.
  const further = trace?.steps.flatMap(({ reply }) => reply?.frameTimesSeconds ?? []) ?? [];
  const senses = evidence.map((span) =>
    sensesOf(
      span,
      sent.find(({ id }) => id === span.video) ?? {},
      span.video === video ? further : [],
    ),
  );
  const hasBoth = senses.some(({ picture }) => picture) && senses.some(({ words }) => words);
  return senses.every(SUFFICES[needs ?? 'unknown']) && (needs !== 'both' || hasBoth);
}

function sensesOf(
  span: TimeSpan,
  { frames, file, cues, audio }: Footage,
  further: number[],
): Senses {
  const holds = (plan: MediaPlan | undefined): boolean => {
    if (!plan) return false;
    const { startSeconds = 0, durationSeconds } = plan;
    return overlapsAny(span, [{ startSeconds, endSeconds: startSeconds + durationSeconds }]);
  };
  const isInside = (time: number): boolean => span.startSeconds <= time && time <= span.endSeconds;
  const sound =
    holds(audio?.plan) || (file?.plan.kind === 'video' && file.plan.withSound && holds(file.plan));
  return {
    picture:
      holds(file?.plan) || !!frames?.plan.timesSeconds.some(isInside) || further.some(isInside),
    words: sound || overlapsAny(span, cues ?? []),
    sound,
  };
}
