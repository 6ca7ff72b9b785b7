import { optionLetter } from '../../pack/question';
import { isSettled } from '../comparison/conclusion';
import { corrected, differenceOver } from '../comparison/paired-difference';
import type { Contender } from '../comparison/types';
import { accuracyFigure } from '../figures';
import { countOf, formatValue, listed } from '../format';
import { mean } from '../statistics';
import type { Estimate, QuestionRow } from '../types';
import type { Check } from './types';

const isRight = ({ question: { answer } }: QuestionRow, at: number): boolean =>
  answer.kind === 'options' && answer.indices.includes(at);
const picks = ({ reading }: QuestionRow, at: number): boolean =>
  reading?.prediction === optionLetter(at);
const share = (value: number | null): Estimate => ({ value, scale: 'percent' });

/**
 * Tests the wrong answers only. Picks alone would follow an uneven answer key, whereas a model
 * with no favourite position spreads its mistakes evenly over the wrong options.
 */
export function positionBias({ name, report }: Contender): Check | undefined {
  const rows = report.rows.filter(
    ({ question, status }) => question.type === 'choice' && status === 'answered',
  );
  if (!rows.length) return undefined;
  const positions = rows.reduce((most, { question }) => Math.max(most, question.options.length), 0);
  const mistakes = rows.filter(
    ({ credit, question }) => credit === 0 && question.options.length > 2,
  );
  const tests = corrected(
    Array.from({ length: positions }, (_, at) => {
      const pairs = mistakes
        .filter((row) => at < row.question.options.length && !isRight(row, at))
        .map((row) => ({
          a: row,
          b: row,
          scoreA: 1 / (row.question.options.length - 1),
          scoreB: Number(picks(row, at)),
        }));
      return { at, ...differenceOver(pairs, 'accuracy') };
    }),
  );

  const uneven = tests.filter(isSettled);
  const favoured = uneven.filter(({ difference }) => difference.value! > 0);
  const leanings = (favoured.length ? favoured : uneven).map(
    ({ at, meanA, meanB, difference }) =>
      `${difference.value! > 0 ? 'favour' : 'avoid'} ${optionLetter(at)} (picked ${formatValue(share(meanB))} of the times that it was wrong, against ${formatValue(share(meanA))} if spread evenly)`,
  );
  const ofMistakes = countOf(mistakes.length, 'wrong answer');
  let finding = `No position stands out in its ${ofMistakes}. A small bias could still be missed.`;
  if (leanings.length) finding = `Its ${ofMistakes} ${listed(leanings)}.`;
  if (tests.every(({ p }) => p === null))
    finding = 'It has too few wrong answers among three or more options to test.';
  return {
    kind: 'position-bias',
    name,
    runId: report.run.id,
    finding,
    concerning: leanings.length > 0,
    sheet: {
      title: `Position bias of ${name}`,
      note: `On ${countOf(rows.length, 'single-choice question')}. Lean is how much more often a wrong answer falls on the option than an even spread would put it there, in points; its p-values are Holm-corrected.`,
      columns: ['Option', 'Picked', 'Is the answer', 'Accuracy when it is', 'Lean', 'p'],
      rows: tests.map(({ at, difference, p }) => [
        optionLetter(at),
        share(mean(rows.map((row) => Number(picks(row, at))))),
        share(mean(rows.map((row) => Number(isRight(row, at))))),
        accuracyFigure(rows.filter((row) => isRight(row, at))),
        difference,
        { value: p, scale: 'probability' },
      ]),
    },
  };
}
