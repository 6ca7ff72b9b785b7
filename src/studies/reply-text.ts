import { optionLetter } from '../pack/question';
import { withoutAnswerTags } from '../scoring/marked-answer';

/** What a person gave: ascending positions of options, or typed text. Empty text is a pass. */
export type Given = number[] | string;

/** `B`, `A;C` or the typed text. */
export const givenText = (given: Given): string =>
  typeof given === 'string' ? given : given.map(optionLetter).join(';');

/** A person's answer in the form that models are asked for, so that one scorer reads both. */
export function replyText(given: Given): string {
  const text = withoutAnswerTags(givenText(given));
  return text && `<answer>${text}</answer>`;
}

/** An answer that has been begun and not given. */
export interface Draft {
  ticked: number[];
  text: string;
}
