import { sumOf } from '../../base/averages';
import type { Reply } from '../../providers/types';
import { paidReplies } from '../spending';
import type { AnsweredRun } from '../types';
import { correctionFrom, type Measurement } from './correction';
import { UsageModel } from './expected-usage';
import type { Correction } from './types';
import { usualRequests } from './usual-requests';

/** What a run's answers say about its forecast, in a form that holds for a changed plan too. */
export function correctionOf({ run, answers }: AnsweredRun): Correction | undefined {
  const [requestsOf, usageModel] = [usualRequests(run), new UsageModel()];
  const answerTo = new Map(answers.map((answer) => [answer.questionId, answer]));
  const measurements = run.questions.flatMap((question): Measurement[] => {
    const answer = answerTo.get(question.id);
    const replies = answer?.kind === 'reply' ? paidReplies([answer]) : [];
    if (!replies.length || replies.some(({ usage }) => !usage)) return [];
    const expected = requestsOf(question).flatMap((each) => usageModel.expect(each) ?? []);
    // A method's real steps do not pair off with the usual ones, so each gets an equal share.
    const share = (of: (reply: Reply) => number | undefined): number =>
      sumOf(replies, of) / expected.length;
    const usage = {
      inputTokens: share((reply) => reply.usage?.inputTokens),
      outputTokens: share((reply) => reply.usage?.outputTokens),
      cachedInputTokens: share((reply) => reply.usage?.cachedInputTokens),
    };
    const reply = { usage, durationMs: share(({ durationMs }) => durationMs) || undefined };
    return expected.map((each) => ({ expected: each, reply }));
  });
  return measurements.length ? correctionFrom(measurements) : run.correction;
}
