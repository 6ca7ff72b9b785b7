import { optionLetter } from '../pack/question';
import type { Question } from '../pack/types';

/** A blank option is read from a projector, and may be a number there. */
const MAY_BE_A_NUMBER = /^$|\p{N}|\b(?:one|two|three|four|five|six|seven|eight|nine)\b/iu;

/** The position of the option that a key chooses, or -1. `numbered` options are marked 1, 2, 3. */
export function optionOfKey(
  { type, options }: Pick<Question, 'type' | 'options'>,
  pressed: string,
  numbered: boolean,
): number {
  const key = pressed.toUpperCase();
  // Someone who presses 2 for "2 o’clock" does not mean the second option, and an answer is final.
  const takesDigits = numbered || !options.some((option) => MAY_BE_A_NUMBER.test(option));
  const marked = options.findIndex(
    (_, at) => (takesDigits && key === String(at + 1)) || (!numbered && key === optionLetter(at)),
  );
  if (marked >= 0 || type !== 'truefalse') return marked;
  return options.findIndex((option) => option[0]?.toUpperCase() === key);
}
