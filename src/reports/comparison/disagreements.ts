import { answerText } from '../../pack/question';
import { tabulate, type Sheet } from '../sheets/sheet';
import type { QuestionRow } from '../types';
import type { QuestionPair } from './pair-questions';
import type { RunPair } from './types';

/** The questions on which each side scores higher, widest gap first. */
export function disagreementsOf({
  pairs,
}: Pick<RunPair, 'pairs'>): Record<'a' | 'b', QuestionPair[]> {
  const gap = ({ scoreA, scoreB }: QuestionPair): number => scoreB - scoreA;
  const sorted = pairs.toSorted((x, y) => Math.abs(gap(y)) - Math.abs(gap(x)));
  return { a: sorted.filter((each) => gap(each) < 0), b: sorted.filter((each) => gap(each) > 0) };
}

/** Letters become their options' texts, since two runs may have shown them in different orders. */
export function answerInWords({ question: { options } }: QuestionRow, answer: string): string {
  if (!options.length) return answer;
  return answer
    .split(';')
    .map((letter) => options[letter.charCodeAt(0) - 65] ?? letter)
    .join('; ');
}

export function disagreementsSheet(pair: RunPair): Sheet {
  const [nameA, nameB] = [pair.a.name, pair.b.name];
  const said = (row: QuestionRow): string =>
    row.reading?.prediction ? answerInWords(row, row.reading.prediction) : `(${row.status})`;
  return {
    title: `Disagreements of ${nameA} and ${nameB}`,
    ...tabulate(Object.values(disagreementsOf(pair)).flat(), [
      ['Id', ({ a }) => a.question.id],
      ['Video', ({ a }) => a.question.video],
      ['Question', ({ a }) => a.question.text],
      ['Right answer', ({ a }) => answerInWords(a, answerText(a.question))],
      [nameA, ({ a }) => said(a)],
      [`${nameA} score`, ({ scoreA }) => Number(scoreA.toFixed(4))],
      [nameB, ({ b }) => said(b)],
      [`${nameB} score`, ({ scoreB }) => Number(scoreB.toFixed(4))],
    ]),
  };
}
