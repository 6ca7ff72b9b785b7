import { accuracyFigure, metricFigure } from '../figures';
import type { Figure, QuestionRow } from '../types';
import { questionIdentity, scoreOf, type Measure } from './pair-questions';
import type { Contender, Leaderboard } from './types';

export const figureOf = (rows: QuestionRow[], measure: Measure): Figure =>
  measure === 'accuracy' ? accuracyFigure(rows) : metricFigure(rows, measure);

/** Ranks the runs on the questions that all of them answered, so that none has an easier set. */
export function leaderboardOf(contenders: Contender[], measure: Measure): Leaderboard {
  const answered = contenders.map(({ report }) =>
    report.rows.filter((row) => scoreOf(row, measure) !== undefined),
  );
  const [first = new Set<string>(), ...others] = answered
    .filter(({ length }) => length)
    .map((rows) => new Set(rows.map(({ question }) => questionIdentity(question))));
  const shared = new Set([...first].filter((each) => others.every((set) => set.has(each))));

  const scored = contenders.map((contender, at) => {
    const own = answered[at]!;
    const rows = shared.size
      ? own.filter(({ question }) => shared.has(questionIdentity(question)))
      : own;
    return { ...contender, rows, score: figureOf(rows, measure), ownScore: figureOf(own, measure) };
  });
  // Rounded, because sums in another order differ in their last digit.
  const valueOf = ({ score }: { score: Figure }): number => Number((score.value ?? -9).toFixed(9));
  const standings = scored
    .toSorted((a, b) => valueOf(b) - valueOf(a))
    .map((entry) => ({
      ...entry,
      rank:
        entry.score.value === null
          ? null
          : 1 + scored.filter((other) => valueOf(other) > valueOf(entry)).length,
    }));
  return { standings, shared: shared.size };
}
