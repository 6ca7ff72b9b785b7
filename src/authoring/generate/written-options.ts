import { isJsonObject } from '../../formats/json';
import { quoted } from '../../pack/problems';
import { optionLetter } from '../../pack/question';
import { cellText } from '../../pack/questions/cells';
import { optionsInCell, splitLabel, type Option } from '../../pack/questions/options';

const areAlike = (a: string, b: string): boolean => {
  const [ours, theirs] = [a, b].map((text) => text.toLowerCase().replace(/[.。]$/, ''));
  return ours === theirs;
};

/** Without the letters that a model gave them, which a shuffle would leave on the wrong rows. */
function unlettered(answer: string, others: string[]): string[] {
  const texts = [answer, ...others];
  const split = texts.map(splitLabel);
  const used = texts.filter((_, at) => split.some((each) => each?.letter === optionLetter(at)));
  const isLettered = split.slice(1).every(Boolean) && used.length === split.filter(Boolean).length;
  return isLettered && used.length > 1 ? texts.map((text, at) => split[at]?.text ?? text) : texts;
}

/** The texts of a list with any letters still on, or of what was written in place of a list. */
export const textsIn = (written: unknown): string[] =>
  Array.isArray(written) && !written.some(isJsonObject)
    ? written.map(cellText).filter(Boolean)
    : optionsInCell(written).map(({ text }) => text);

/** The right option and then the others, from an answer and its distractors as they were asked for. */
export function fromDistractors(answer: string, distractors: string[]): string[] {
  const others = distractors.filter((text) => !areAlike(text, answer));
  if (!others.length) throw new Error('It has no distractors.');
  if (/^[A-F]$/.test(answer) && others.some((option) => option.length > 2))
    throw new Error(`Its answer is the letter ${answer}, not an option's text.`);
  return unlettered(answer, others);
}

/** The same from a list of all options. A bare position is refused: it may count from 0 or 1. */
export function fromOptions(answer: string, options: Option[]): string[] {
  const label = splitLabel(answer);
  const letter = /^\(?([A-Z])[.)]?$/i.exec(answer)?.[1]?.toUpperCase();
  const named = options.filter(
    (option) =>
      areAlike(option.text, answer) ||
      option.letter === letter ||
      (option.letter === label?.letter && areAlike(option.text, label.text)),
  );
  if (named.length !== 1)
    throw new Error(`Its answer ${quoted(answer)} does not name exactly one of its options.`);
  return [...named, ...options.filter((option) => option !== named[0])].map(({ text }) => text);
}
