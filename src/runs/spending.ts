import type { AnswerRecord } from './types';

/** What to carry over when a new reply takes this one's place. Null means an unknown price. */
export function replacedCostUsd(answer: AnswerRecord | undefined): number | null | undefined {
  if (answer?.kind !== 'reply') return undefined;
  const { costUsd } = answer.replies[0];
  if (costUsd === null || answer.replacedCostUsd === null) return null;
  return costUsd + (answer.replacedCostUsd ?? 0);
}

/** What counts against a run's cap when it resumes. */
export function knownSpendUsd(answers: Iterable<AnswerRecord>): number {
  return [...answers].reduce((sum, answer) => sum + (replacedCostUsd(answer) ?? 0), 0);
}
