import { optionLetter, reorderOptions } from '../../pack/question';
import type { Question } from '../../pack/types';
import { looseText } from './match-questions';

/** The question with its options in the order that a file gives, or undefined if they are others. */
export function withOptionsAsShown(question: Question, shown: string[]): Question | undefined {
  const { options } = question;
  if (!shown.length || !options.length) return question;
  if (shown.length !== options.length) return undefined;
  const unlettered = shown.map((text, at) =>
    text.replace(new RegExp(`^\\(?${optionLetter(at)}[.):] *`), ''),
  );
  const order =
    positions(shown, options) ?? positions(unlettered.map(looseText), options.map(looseText));
  if (!order) return undefined;
  return order.every((old, at) => old === at) ? question : reorderOptions(question, order);
}

/** Each position is taken once, so options with the same text keep their order. */
function positions(shown: string[], options: string[]): number[] | undefined {
  const order: number[] = [];
  for (const text of shown)
    order.push(options.findIndex((option, at) => option === text && !order.includes(at)));
  return order.includes(-1) ? undefined : order;
}
