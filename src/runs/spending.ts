import type { Reply } from '../providers/types';
import type { AnswerRecord } from './types';

/** What to carry over when a new reply takes this one's place. Null means an unknown price. */
export function replacedCostUsd(answer: AnswerRecord | undefined): number | null | undefined {
  if (answer?.kind !== 'reply') return undefined;
  const { costUsd } = answer.replies[0];
  if (costUsd === null || answer.replacedCostUsd === null) return null;
  return costUsd + (answer.replacedCostUsd ?? 0);
}

/**
 * Every reply that these answers have paid for. One that several of them share comes once. Those
 * known to be from before `sinceMs` are left out: they were found in the store.
 */
export function paidReplies(answers: Iterable<AnswerRecord>, sinceMs = 0): Reply[] {
  const direct: Reply[] = [];
  const keyed = new Map<string, Reply>();
  for (const answer of answers) {
    if (answer.trace) {
      const { steps: taken, superseded = [] } = answer.trace;
      for (const { key, reply } of [...taken, ...superseded]) keyed.set(key, reply);
    } else if (answer.kind === 'reply') {
      if (answer.key) keyed.set(answer.key, answer.replies[0]);
      else direct.push(...answer.replies);
    }
  }
  return [...direct, ...keyed.values()].filter(({ sentAtMs = Infinity }) => sentAtMs >= sinceMs);
}

/** The costs that are known, those of replaced replies included. */
export function knownSpendUsd(answers: Iterable<AnswerRecord>, sinceMs = 0): number {
  const all = [...answers];
  return [
    ...paidReplies(all, sinceMs).map(({ costUsd }) => costUsd),
    ...all.map((answer) => (answer.kind === 'reply' ? answer.replacedCostUsd : 0)),
  ].reduce((sum: number, costUsd) => sum + (costUsd ?? 0), 0);
}

/** Adds the requests of unknown cost to the known spending, each at the dearest reply's cost. */
export function spendTowardsCapUsd(
  answers: AnswerRecord[],
  possiblyBilled: number,
  sinceMs = 0,
): number {
  const costs = paidReplies(answers).map(({ costUsd }) => costUsd);
  const dearestUsd = costs.reduce((most: number, cost) => Math.max(most, cost ?? 0), 0);
  const unknown =
    possiblyBilled + paidReplies(answers, sinceMs).filter(({ costUsd }) => costUsd === null).length;
  return knownSpendUsd(answers, sinceMs) + unknown * dearestUsd;
}
