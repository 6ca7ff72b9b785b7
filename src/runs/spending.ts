import type { AnswerRecord } from './types';

/** What to carry over when a new reply takes this one's place. Null means an unknown price. */
export function replacedCostUsd(answer: AnswerRecord | undefined): number | null | undefined {
  if (answer?.kind !== 'reply') return undefined;
  const { costUsd } = answer.replies[0];
  if (costUsd === null || answer.replacedCostUsd === null) return null;
  return costUsd + (answer.replacedCostUsd ?? 0);
}

/** The costs that are known, those of replaced replies included. */
export function knownSpendUsd(answers: Iterable<AnswerRecord>): number {
  return [...answers].reduce((sum, answer) => sum + (replacedCostUsd(answer) ?? 0), 0);
}

/** Adds the requests of unknown cost to the known spending, each at the dearest reply's cost. */
export function spendTowardsCapUsd(answers: AnswerRecord[], possiblyBilled: number): number {
  const costs = answers.flatMap((a) => (a.kind === 'reply' ? [a.replies[0].costUsd] : []));
  const dearestUsd = costs.reduce((most: number, cost) => Math.max(most, cost ?? 0), 0);
  const unknown = possiblyBilled + costs.filter((cost) => cost === null).length;
  return knownSpendUsd(answers) + unknown * dearestUsd;
}
