import { isClosed } from '../pack/question';
import type { Question } from '../pack/types';
import { readReply } from '../scoring/read-reply';
import type { TextPair } from '../scoring/types';
import type { Run, RunResults } from './types';

export interface OpenAnswer extends TextPair {
  question: Question;
}

/** A baseline guesses among options, and writes no text. */
export const hasOpenQuestions = ({ settings, questions }: Run): boolean =>
  settings.respondent.kind !== 'baseline' && questions.some(({ type }) => !isClosed(type));

/** The usable replies to open and cloze questions: what the text metrics score. */
export function openAnswers({ run, answers }: Pick<RunResults, 'run' | 'answers'>): OpenAnswer[] {
  if (run.settings.respondent.kind === 'baseline') return [];
  const byId = new Map(answers.map((answer) => [answer.questionId, answer]));
  return run.questions.flatMap((question) => {
    const answer = byId.get(question.id);
    if (isClosed(question.type) || answer?.kind !== 'reply' || question.answer.kind !== 'text')
      return [];
    const { status, prediction } = readReply(question, answer.replies[0], run.settings.scoring);
    if (status !== 'answered' || prediction === null) return [];
    return [{ question, candidate: prediction, reference: question.answer.text }];
  });
}
