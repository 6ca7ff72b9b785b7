import type { QuestionType, TimeSpan } from '../../../src/pack/types';

/** Part of a video, which is named without its extension. */
export interface Moment extends TimeSpan {
  video: string;
}

/** What is asked and what is right. Options get their letters when the table is written. */
export interface Asking {
  type: QuestionType;
  question: string;
  /** The text of each right option, or the one reference text. */
  right: string[];
  wrong: string[];
  gap?: TimeSpan;
}

export interface Draft extends Asking {
  id: string;
  /** The question belongs to the last video here. */
  evidence: Moment[];
  explanation: string;
  /** `earlier episode` is not written here, since it follows from the evidence. */
  needs?: 'sound' | 'count across frames' | 'brief clue';
  chart_type?: string;
  chart_reas_type?: string;
  animation_editorial_layer?: string;
  alignment_semantic_label?: 'data insight' | 'data context';
}

type Text = string | number;

/** `others` may include the right answer, so that the same list serves whatever the story says. */
export const choice = (question: string, right: Text, others: Text[]): Asking => ({
  ...multi(question, [right], others),
  type: 'choice',
});

export function multi(question: string, right: Text[], others: Text[]): Asking {
  const wrong = others.filter((option) => !right.includes(option)).map(String);
  return { type: 'multi', question, right: right.map(String), wrong };
}

export const trueFalse = (question: string, holds: boolean): Asking => ({
  ...choice(question, holds ? 'True' : 'False', ['True', 'False']),
  type: 'truefalse',
});

const written =
  (type: QuestionType) =>
  (question: string, right: Text): Asking => ({
    type,
    question,
    right: [String(right)],
    wrong: [],
  });
export const exact = written('exact');
export const open = written('open');

export const cloze = ({ text, ...gap }: TimeSpan & { text: string }): Asking => ({
  ...written('cloze')('What does the narrator say in the missing passage?', text),
  gap,
});

/** The item for which a measure is greatest. */
export const most = <Item>(items: Item[], measure: (item: Item) => number): Item =>
  items.toSorted((a, b) => measure(b) - measure(a))[0]!;
