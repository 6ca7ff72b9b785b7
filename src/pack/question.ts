import type { Question, QuestionType } from './types';

export const optionLetter = (index: number): string => String.fromCharCode(65 + index);

/** Closed questions are right or wrong; the others get text metrics. */
export const isClosed = (type: QuestionType): boolean => type !== 'open' && type !== 'cloze';

/** The answer as the formats write it: `B`, `A;C` or the reference text. */
export function answerText({ answer }: Pick<Question, 'answer'>): string {
  return answer.kind === 'text' ? answer.text : answer.indices.map(optionLetter).join(';');
}

/** Shows the options in a new order, given as old positions, and keeps the same texts right. */
export function reorderOptions(question: Question, order: number[]): Question {
  if (question.answer.kind !== 'options') return question;
  const indices = question.answer.indices.map((old) => order.indexOf(old)).sort((a, b) => a - b);
  const options = order.map((old) => question.options[old]!);
  return { ...question, options, answer: { kind: 'options', indices } };
}
