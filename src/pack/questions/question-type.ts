import { hasClozeMask } from '../cloze';
import { nameKey, nameLookup } from '../name-key';
import { quoted, RowError } from '../problems';
import type { QuestionType } from '../types';
import { wordLength, wordsOf } from '../words';
import { optionalText } from './cells';
import { isTruthWord } from './true-false';
import type { Row } from './types';

/** `options` is a name such as "multiple choice", which does not say how many are right. */
export type StatedType = QuestionType | 'options';

const typeNamed = nameLookup<StatedType>({
  choice: ['single', 'single choice', 'MCQ_single', '单选', '单选题'],
  multi: [
    'multiple',
    'multi answer',
    'multiple answer',
    'multi select',
    'MCQ_multiple',
    '多选',
    '多选题',
  ],
  options: ['multiple choice', 'multi choice', 'mcq', 'mc', '选择题'],
  truefalse: [
    'tf',
    'true or false',
    'boolean',
    'bool',
    'yes/no',
    'judgment',
    'judgement',
    '判断',
    '判断题',
  ],
  exact: ['em', 'exact match', 'number', 'numeric'],
  open: ['open ended', 'free text', 'free form', '问答', '问答题', '简答题'],
  cloze: ['完形填空'],
});

export function statedType({ cells, columns }: Row): StatedType | undefined {
  const column = columns.fields.type;
  const written = column ? optionalText(cells[column]) : '';
  const type = typeNamed(written);
  // Other benchmarks use `question_type` for categories of their own.
  if (type || !written || nameKey(column!) !== 'type') return type;
  throw new RowError(
    `The type ${quoted(written)} is unknown. Use choice, multi, truefalse, exact, open or cloze, or leave it empty.`,
  );
}

const LONGEST_EXACT_WORDS = 3;

/** The type of a row that states none and has no options. */
export function typeWithoutOptions(text: string, answer: string, hasGap: boolean): QuestionType {
  if (hasGap || hasClozeMask(text)) return 'cloze';
  if (isTruthWord(answer)) return 'truefalse';
  // A number is one word, whatever separators it holds.
  const words = wordsOf(answer.replace(/(?<=\d)[.,:/\s-](?=\d)/g, ''));
  return wordLength(words) <= LONGEST_EXACT_WORDS ? 'exact' : 'open';
}
