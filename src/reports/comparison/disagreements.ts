import { answerText } from '../../pack/question';
import type { Sheet } from '../sheets/sheet';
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
  const { a, b } = pair;
  const said = (row: QuestionRow): string =>
    row.reading?.prediction ? answerInWords(row, row.reading.prediction) : `(${row.status})`;
  return {
    title: `Disagreements of ${a.name} and ${b.name}`,
    columns: [
      'Id',
      'Video',
      'Question',
      'Right answer',
      a.name,
      `${a.name} score`,
      b.name,
      `${b.name} score`,
    ],
    rows: Object.values(disagreementsOf(pair))
      .flat()
      .map(({ a: first, b: second, scoreA, scoreB }) => {
        const { id, video, text } = first.question;
        const [rounded, otherRounded] = [scoreA, scoreB].map((score) => Number(score.toFixed(4)));
        return [
          id,
          video,
          text,
          answerInWords(first, answerText(first.question)),
          said(first),
          rounded!,
          said(second),
          otherRounded!,
        ];
      }),
  };
}
