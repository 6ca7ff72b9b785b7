import { nameKey } from '../../base/name-key';
import { shareOf } from '../../pack/mapping/sample-rows';
import { quoted } from '../../pack/problems';
import { answerText, isClosed, optionLetter } from '../../pack/question';
import { cellText } from '../../pack/questions/cells';
import { numbersIn } from '../../pack/questions/counting';
import type { Question } from '../../pack/types';
import { joinedStem } from '../../pack/videos/video-names';
import { readReply } from '../../scoring/read-reply';
import { isPredictionColumn, type Field, type PredictionRow } from './columns';
import { nameIds } from './findings';

export interface Pair {
  row: PredictionRow;
  question: Question;
}

/** Whether the text is the right answer. Null where it is no answer to a question with options. */
export const markOf = (question: Question, text: string): boolean | null => {
  if (!isClosed(question.type)) return nameKey(text) === nameKey(answerText(question));
  const { status, correct } = readReply(question, { text, finish: 'complete' }, 'standard');
  return status === 'answered' ? (correct ?? false) : null;
};

/**
 * In a file with no known column of replies, `answer` holds either the model's answers or the
 * right ones, which must never be marked against themselves. Gives the cause of any doubt.
 */
export function doubtAboutAnswerColumn(pairs: Pair[], columns: string[]): string | undefined {
  const has = (field: Field): boolean => pairs.some(({ row }) => row.value(field) !== undefined);
  // A copy of the key may write a choice in another way, but has the same words.
  const isOwnWording = ({ row, question }: Pair): boolean =>
    !question.options.length && nameKey(row.text('answer')) !== nameKey(answerText(question));
  if (has('question') && !has('key') && shareOf(pairs, isOwnWording) <= 0.5)
    return 'beside the questions, "answer" is likely to hold the right answers';

  const couldAnswer = ({ row, question }: Pair, column: string): boolean => {
    const text = cellText(row.cells[column]);
    const own = [question.dimension, question.task, question.split, question.type];
    if (!text || own.includes(text) || question.tags[column] === text) return false;
    if (joinedStem(text) === joinedStem(question.video)) return false;
    const isPosition = numbersIn(text)?.every((number) => number <= question.options.length);
    return isPosition || markOf(question, text) !== null;
  };
  const rivals = columns.filter(
    (column) => !isPredictionColumn(column) && pairs.some((pair) => couldAnswer(pair, column)),
  );
  return rivals.length ? `its replies could be under "answer" or ${nameIds(rivals)}` : undefined;
}

/**
 * Training data keeps the right answer under `output` or `response`. Replies there that are all
 * right are in doubt beside an unknown column of answers, some of them wrong. Gives the cause.
 */
export function doubtAboutRightReplies(pairs: Pair[], columns: string[]): string | undefined {
  const choices = pairs.filter(({ question }) => question.options.length);
  const isNamed = choices.some(({ row }) => row.value('prediction') !== undefined);
  if (isNamed || !choices.every(({ row, question }) => markOf(question, row.text('raw'))))
    return undefined;
  const rivals = columns.filter((column) => {
    if (isPredictionColumn(column) || column.length === 1) return false;
    const cells = choices.map(({ row }) => cellText(row.cells[column]));
    const marks = choices.map(({ question }, at) => markOf(question, cells[at]!));
    // A column of options gives the same place in every row.
    const places = choices.map(({ question }, at) => question.options.indexOf(cells[at]!));
    const isOption = places.every((place) => place >= 0 && place === places[0]);
    const read = marks.filter((mark) => mark !== null);
    return !isOption && read.includes(false) && read.length > marks.length / 2;
  });
  return rivals.length
    ? `its replies are the same as the right answers, so the model’s could be under ${nameIds(rivals)}`
    : undefined;
}

const MARK = /^(?:yes|no|true|false|(?:in)?correct|wrong|-?\d+(?:\.\d+)?(?:e-?\d+)?)$/i;

/** Replies that all miss their questions' form would score zero, and say nothing of the model. Gives the cause. */
export function doubtAboutForm(
  said: { question: Question; reply: { text: string } }[],
): string | undefined {
  const mostly = (
    some: typeof said,
    fits: (text: string, question: Question) => boolean,
  ): boolean =>
    some.filter(({ reply, question }) => fits(reply.text.trim(), question)).length >
    Math.max(3, some.length * 0.8);
  const choices = said.filter(({ question }) => question.options.length);
  const isMark = (text: string, question: Question): boolean =>
    text.split(/[;\s]+/, 60).every((word) => MARK.test(word)) && markOf(question, text) === null;
  if (mostly(choices, isMark))
    return `The predictions, such as ${quoted(choices[0]!.reply.text)}, are verdicts or scores and choose no option. Put the model’s replies under "prediction".`;
  const isLetter = (text: string, question: Question): boolean =>
    /^[A-E]$/.test(text) && !/^[A-Z]$/i.test(answerText(question));
  return !choices.length && mostly(said, isLetter)
    ? 'The predictions are letters, but no options were found in the pack. Name their column "options", or match the pack’s columns.'
    : undefined;
}

/** Whether the file's copy of the right answer is other letters than the pack's, as after a shuffle. */
export function keyDiffers(question: Question, key: unknown): boolean {
  const { options } = question;
  const letters = cellText(key).split(/ ?[|;,] ?/);
  // Only letters depend on the order, and a letter may be an option's text.
  const isLetter = (text: string): boolean =>
    options.some((_, at) => optionLetter(at) === text) && !options.includes(text);
  return (
    !question.withheld &&
    letters.every(isLetter) &&
    letters.sort().join(';') !== answerText(question)
  );
}

/** The file's own copy of the right answer. */
export const keyIn = (row: PredictionRow, isAnswerTheKey: boolean): unknown =>
  row.list('key') ?? row.value('key') ?? (isAnswerTheKey ? row.value('answer') : undefined);
