import type { Question } from '../../pack/types';
import { groupBy } from '../../pack/group-by';
import type { PredictionRow } from './columns';

export interface Matcher {
  /** What the row calls its question; empty when it does not say. */
  nameOf(row: PredictionRow): string;
  find(row: PredictionRow): Question | undefined;
}

/** Spreadsheets turn `007` into `7` or `7.0`. */
const looseId = (id: string): string =>
  id
    .normalize('NFKC')
    .trim()
    .toLowerCase()
    .replace(/^(\d+)(?:\.0+)?$/, (_, digits: string) => digits.replace(/^0+(?=\d)/, ''));
export const looseText = (text: string): string =>
  text.normalize('NFKC').toLowerCase().replace(/\s+/g, ' ').trim();
const videoName = (path: string): string => looseId(path.replace(/^.*[/\\]|\.[a-z]\w{1,3}$/gi, ''));

const only = (found: Question[] = []): Question | undefined =>
  found.length === 1 ? found[0] : undefined;

/** By id where the file has ids, and else by the questions' text. Never by the order of rows. */
export function questionMatcher(rows: PredictionRow[], questions: Question[]): Matcher | undefined {
  const exact = new Map(questions.map((question) => [question.id, question]));
  const loose = groupBy(questions, ({ id }) => looseId(id));
  const byId = (field: 'id' | 'rowNumber'): Matcher => ({
    nameOf: (row) => row.text(field),
    find: (row) => exact.get(row.text(field)) ?? only(loose.get(looseId(row.text(field)))),
  });
  const has = (field: 'id' | 'question'): boolean => rows.some((row) => row.text(field));

  if (has('id') && (!has('question') || rows.some(byId('id').find))) return byId('id');
  if (has('question')) {
    const texts = groupBy(questions, ({ text }) => looseText(text));
    return {
      nameOf: (row) => row.text('question'),
      find(row) {
        const same = texts.get(looseText(row.text('question'))) ?? [];
        const video = videoName(row.text('video'));
        return only(same) ?? only(same.filter((question) => videoName(question.video) === video));
      },
    };
  }
  // Row numbers from 0 against ids from 1 would match nearly all, each to the wrong question.
  return rows.every(byId('rowNumber').find) ? byId('rowNumber') : undefined;
}
