// A generated question's type, options and answer.
import type { Question } from '../pack/types';

export type Answered = Pick<Question, 'type' | 'options' | 'answer'>;

export const choice = (options: string[], right: number): Answered => ({
  type: 'choice',
  options,
  answer: { kind: 'options', indices: [right] },
});

export const multi = (options: string[], isRight: (at: number) => boolean): Answered => ({
  type: 'multi',
  options,
  answer: { kind: 'options', indices: [...options.keys()].filter(isRight) },
});

export const trueFalse = (is: boolean): Answered => ({
  ...choice(['True', 'False'], is ? 0 : 1),
  type: 'truefalse',
});

export const written = (type: 'exact' | 'open' | 'cloze', answer: string | number): Answered => ({
  type,
  options: [],
  answer: { kind: 'text', text: String(answer) },
});
