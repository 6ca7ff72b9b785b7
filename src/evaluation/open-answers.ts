import { ruleFor } from '../benchmarks/list';
import { hasReference } from '../pack/question';
import type { AnswerToScore } from '../scoring/metrics/metric';
import { readReply } from '../scoring/read-reply';
import type { AnsweredRun, Run } from './types';

export interface OpenAnswer extends AnswerToScore {
  /** What its scores are stored under. */
  key: string;
}

/** Where several people answer a question, the first one's scores are under its id. */
export const scoreKey = (questionId: string, reply: number): string =>
  reply ? `${questionId}\n${reply}` : questionId;

/** A baseline guesses among options, and writes no text. */
export const hasOpenQuestions = ({ settings, questions }: Run): boolean =>
  settings.respondent.kind !== 'baseline' && questions.some(hasReference);

/** The usable replies to open and cloze questions: what the text metrics score. People who say the same share one. */
export function openAnswers({ run, answers }: AnsweredRun): OpenAnswer[] {
  if (run.settings.respondent.kind === 'baseline') return [];
  const rule = ruleFor(run.settings.scoring, run.pack);
  const byId = new Map(answers.map((answer) => [answer.questionId, answer]));
  return run.questions.flatMap((question) => {
    const answer = byId.get(question.id);
    if (!hasReference(question) || answer?.kind !== 'reply' || question.answer.kind !== 'text')
      return [];
    const reference = question.answer.text;
    const said = new Set<string>();
    return answer.replies.flatMap((reply, at) => {
      const { status, prediction } = readReply(question, reply, rule);
      if (status !== 'answered' || prediction === null || said.has(prediction)) return [];
      said.add(prediction);
      return { question, key: scoreKey(question.id, at), candidate: prediction, reference };
    });
  });
}
