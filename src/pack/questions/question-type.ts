import { nameKey, nameLookup } from '../../base/name-key';
import { wordLength, wordsOf } from '../../base/plain-text';
import { BLANK } from '../cloze';
import { quoted, RowError } from '../problems';
import type { QuestionType } from '../types';
import { cellText, optionalText } from './cells';
import { cellOf } from './fields';
import type { Row, Warn } from './types';

/**
 * `options` is a name such as "multiple choice", which does not say how many are right, and
 * `fill` is fill-in-the-blank, which may be a cloze, an exact match or a choice.
 */
export type StatedType = QuestionType | 'options' | 'fill';

export const typeNamed = nameLookup<StatedType>({
  choice: ['single', 'single choice', 'MCQ_single', '单选', '单选题', '单项选择', '单项选择题'],
  multi: [
    ...['multiple', 'multi answer', 'multiple answer', 'multi select', 'MCQ_multiple'],
    ...['多选', '多选题', '多项选择', '多项选择题', '不定项选择', '不定项选择题'],
  ],
  options: ['multiple choice', 'multi choice', 'mcq', 'mc', '选择', '选择题'],
  truefalse: [
    ...['tf', 'true or false', 'boolean', 'bool', 'yes/no', 'yes or no', 'y/n'],
    ...['judgment', 'judgement', '判断', '判断题', '判断对错', '是非题', '对错题'],
  ],
  exact: ['em', 'exact match', 'number', 'numeric'],
  open: ['open ended', 'free text', 'free form', '问答', '问答题', '简答', '简答题', '论述题'],
  cloze: ['完形填空', '完形填空题', '完型填空'],
  fill: [
    ...['fill in', 'fill in the blank', 'fill in the blanks', 'fill in blank', 'fill in blanks'],
    ...['fill the blank', 'fill blank', 'fill in the gap', 'fill in the gaps', 'fill the gap'],
    ...['gap fill', 'gap filling', 'blank', 'blanks', 'fitb', 'fib', 'sentence completion'],
    ...['填空', '填空题', '填空題', '填充题', '填充題', '选词填空'],
  ],
});

export const isTypeName = (written: string): boolean => typeNamed(written) !== undefined;

export const isWritten = (type?: StatedType): type is 'exact' | 'open' | 'cloze' =>
  type === 'exact' || type === 'open' || type === 'cloze';

const writtenType = (row: Row): string => optionalText(cellOf(row, 'type'));

const blanksIn = (text: string): number => text.match(BLANK)?.length ?? 0;

export function isFillIn(row: Row): boolean {
  const type = typeNamed(writtenType(row));
  return type ? type === 'fill' : blanksIn(cellText(cellOf(row, 'question'))) > 0;
}

/** Names each unknown type once, where its column seems to hold types and not categories. */
export function warnOfUnknownTypes(rows: Row[]): void {
  const holdsTypes = rows.some((row) => typeNamed(writtenType(row)));
  const named = new Set<string>();
  for (const row of rows) {
    const written = writtenType(row);
    if (!written || typeNamed(written) || named.has(written)) continue;
    const column = nameKey(row.columns.fields.type!);
    if (column === 'type' || !(holdsTypes || column === '题型' || /[题題]$/.test(written)))
      continue;
    named.add(written);
    row.warn(
      `The type ${quoted(written)} is unknown, so it is kept as a tag, and each such row's type is inferred from its options and answer. ${USE_A_TYPE}.`,
    );
  }
}

const USE_A_TYPE = 'Use choice, multi, truefalse, exact, open or cloze';

export function statedType(row: Row): StatedType | undefined {
  const written = writtenType(row);
  const type = typeNamed(written);
  // Other benchmarks use `question_type` for categories of their own.
  if (type || !written || nameKey(row.columns.fields.type!) !== 'type') return type;
  throw new RowError(`The type ${quoted(written)} is unknown. ${USE_A_TYPE}, or leave it empty.`);
}

const LONGEST_EXACT_WORDS = 3;

export function isShortAnswer(answer: string): boolean {
  // A number is one word, whatever separators it holds.
  const words = wordsOf(answer.replace(/(?<=\d)[.,:/\s-](?=\d)/g, ''));
  return wordLength(words) <= LONGEST_EXACT_WORDS;
}

const isSentence = (answer: string): boolean => /^\p{Lu}\p{Ll}* .*\p{Ll}[.!]$/u.test(answer);

/** Whether these answers, all of a table's that have no type, are those of an open-ended set. */
export function isOpenEnded(answers: string[]): boolean {
  const prose = answers.filter((answer) => !isShortAnswer(answer) || isSentence(answer));
  // A quiz that ends with a few open questions still wants its short answers marked.
  return prose.length > Math.max(1, answers.length / 2);
}

/** A blank that is not placed in the subtitles is right or wrong, unless it is too long for that. */
export function typeOfBlank(text: string, answer: string, warn: Warn): 'exact' | 'cloze' {
  if (!isShortAnswer(answer)) {
    warn(
      'This blank has a long answer, so it is read as a cloze: hidden in the subtitles, and scored by text metrics. Set the type to cloze to confirm it, or to exact to mark it right or wrong.',
    );
    return 'cloze';
  }
  if (blanksIn(text) > 1 || /[;；|]|\D[/／]\D|\sor\s/.test(answer)) {
    warn(
      `Only a reply that gives all of ${quoted(answer)} is right. Write one blank and one answer a row, or set the type to exact to confirm it.`,
    );
  }
  return 'exact';
}
