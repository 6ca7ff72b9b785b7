import type { Question } from '../../pack/types';
import { promptCacheSaving } from '../../providers/prompt-cache';
import { formatCost } from '../../reports/format';
import type { Cost } from '../../reports/types';
import { isCutOffBelow } from '../cut-off';
import { knownSpendUsd, paidReplies, spendTowardsCapUsd, type Start } from '../spending';
import type { AnswerRecord, RunResults } from '../types';

type Paid = Pick<RunResults, 'answers' | 'possiblyBilled' | 'reservedUsd'>;

/** Unasked, failed, or cut off under a lower output limit than today's. */
export function questionsLeft(
  questions: Question[],
  answers: ReadonlyMap<string, AnswerRecord>,
  maxTokens: number,
): Question[] {
  return questions.filter((question) => {
    const answer = answers.get(question.id);
    return answer?.kind !== 'reply' || isCutOffBelow(question, answer, maxTokens);
  });
}

/** The command line counts all the stored replies, as it cannot tell which sitting began the work. */
const FROM_THE_FIRST: Start = { createdAtMs: 0, setAsideUsd: 0 };

/** A reply that several conditions share counts once. */
export function experimentCost(
  all: Pick<Paid, 'answers'>[],
  { createdAtMs, setAsideUsd } = FROM_THE_FIRST,
): Cost {
  const answers = all.flatMap((results) => results.answers);
  const replies = paidReplies(answers, createdAtMs);
  const unknown = replies.filter(({ costUsd }) => costUsd === null).length;
  const knownUsd = knownSpendUsd(answers, createdAtMs) + setAsideUsd;
  return { knownUsd, known: replies.length - unknown, unknown };
}

export function experimentSpendUsd(
  all: Paid[],
  { createdAtMs, setAsideUsd } = FROM_THE_FIRST,
): number {
  const answers = all.flatMap((results) => results.answers);
  const possiblyBilled = all.reduce((sum, results) => sum + results.possiblyBilled, 0);
  const reservedUsd = all.flatMap((results) => results.reservedUsd ?? []);
  return setAsideUsd + spendTowardsCapUsd(answers, possiblyBilled, createdAtMs, reservedUsd);
}

export function describeSaving(all: Pick<Paid, 'answers'>[]): string {
  const saving = promptCacheSaving(paidReplies(all.flatMap(({ answers }) => answers)));
  if (!saving) return 'No use of it was reported';
  const { savedUsd, cachedTokens, inputTokens } = saving;
  const share = `Held ${Math.round((100 * cachedTokens) / inputTokens)}% of the input`;
  if (savedUsd === null) return `${share}; the saving is unknown`;
  const amount = formatCost({ knownUsd: Math.abs(savedUsd), known: 1, unknown: 0 }).toLowerCase();
  return `${share}, and ${savedUsd < 0 ? `cost ${amount} more to fill than it saved` : `saved ${amount}`}`;
}
