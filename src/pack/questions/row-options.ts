import { quoted, RowError, unlessRowError } from '../problems';
import { isLetters, rightOptions } from './answer';
import { cellText, optionalText } from './cells';
import { numbersIn } from './counting';
import { drawnOrder } from './drawn-order';
import { cellOf, distractorsOf, requiredText } from './fields';
import { letterInOrder, optionsInCell, tidyOptions, type Option } from './options';
import { optionsInText, withPlainLabel, type SplitText } from './options-in-text';
import { isWritten, statedType } from './question-type';
import type { Row } from './types';

/** A row's question, options and answer, wherever it writes its options. */
export interface Offered {
  text: string;
  options: Option[];
  answer: unknown;
  /** The text numbers its options from 1. */
  isNumbered?: boolean;
}

/** Throws `RowError`. */
export const offeredIn = (row: Row): Offered => ((row.offered as Offered) ??= findOffered(row));

function findOffered(row: Row): Offered {
  const text = requiredText(row, 'question');
  const listed = { text, options: listedOptions(row), answer: cellOf(row, 'answer') };
  const stated = statedType(row);
  if (listed.options.length || isWritten(stated)) return listed;
  const split = optionsInText(text);
  if (!split) return listed;
  if (row.withheld) return split.style === 'numbered' ? listed : { ...split, answer: '' };
  const written = requiredText(row, 'answer');
  const answer = [listed.answer, withPlainLabel(written)].find((each) => names(each, split));
  const isMeant = (stated && stated !== 'fill') || areOptions(split, written, answer !== undefined);
  if (isMeant && !stated && answer === undefined && !numbersIn(written)) {
    throw new RowError(
      `The answer ${quoted(written)} is none of the options that the question lists. Give a letter or an option's text, or set the type to exact or open if they are not options.`,
    );
  }
  const isNumbered = split.style === 'numbered';
  return isMeant ? { ...split, answer: answer ?? listed.answer, isNumbered } : listed;
}

function listedOptions(row: Row): Option[] {
  const inColumns = row.columns.options.map(({ column, letter }) => ({
    letter,
    text: cellText(row.cells[column]),
  }));
  const isPlaceholders = inColumns.every(({ text }) => !optionalText(text));
  if (!isPlaceholders) return tidyOptions(inColumns);
  const distractors = distractorsOf(row);
  if (!distractors.length) return optionsInCell(cellOf(row, 'options'));
  // Such a table gives no order, and its own would put every answer first.
  const texts = [requiredText(row, 'answer'), ...distractors];
  const order = drawnOrder(requiredText(row, 'question'), texts.length);
  return letterInOrder(order.map((at) => texts[at]!));
}

const names = (answer: unknown, { options }: SplitText): boolean =>
  Boolean(unlessRowError(() => rightOptions(answer, options, () => {}))?.length);

const ASKS_FOR_ORDER = /\b(order|sequence|arrange|sort|rank)\b|顺序|排序/i;
const ASKS_FOR_COUNT = /\bhow many\b|多少|几/i;

/** A question may also list things to count or to put in order, or the lines of a dialogue. */
function areOptions(
  { text, options, style }: SplitText,
  answer: string,
  isNamed: boolean,
): boolean {
  const signs = answer.match(/\p{L}+|\d+/gu) ?? [];
  const namesAll = signs.length === options.length && signs.every((sign) => sign.length === 1);
  if (namesAll && ASKS_FOR_ORDER.test(text)) return false;
  if (isNamed || style === 'plain') return true;
  const numbers = numbersIn(answer);
  if (numbers) {
    // Along a line, a question that follows the list ends up in its last item.
    const isAskedAfter =
      options.findIndex((item) => /[?？]$/.test(item.text)) === options.length - 1;
    const arePlaces = numbers.every((number) => number <= options.length);
    return arePlaces && !isAskedAfter && !ASKS_FOR_COUNT.test(text) && !namesAll;
  }
  return isLetters(answer);
}
