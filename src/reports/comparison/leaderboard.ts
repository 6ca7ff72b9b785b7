import { accuracyFigure, metricFigure } from '../figures';
import type { Figure, QuestionRow } from '../types';
import { whyUnranked } from './leagues';
import { amongQuestions, isLikeForLike, scoreOf, type Measure } from './pair-questions';
import type { Contender, Leaderboard } from './types';

export const figureOf = (rows: QuestionRow[], measure: Measure): Figure =>
  measure === 'accuracy' ? accuracyFigure(rows) : metricFigure(rows, measure);

/** Ranks the runs on the questions that all of them answered, so that none has an easier set. */
export function leaderboardOf(contenders: Contender[], measure: Measure): Leaderboard {
  const reasons = whyUnranked(contenders.map(({ report }) => report.run));
  const { standings, shared } = ranked(
    contenders.filter((_, at) => !reasons[at]),
    measure,
  );
  const others = contenders.flatMap((contender, at) => {
    const apart = reasons[at];
    return apart ? { ...ranked([contender], measure).standings[0]!, rank: null, apart } : [];
  });
  return { standings: [...standings, ...others], shared };
}

function ranked(contenders: Contender[], measure: Measure): Leaderboard {
  const answered = contenders.map(({ report }) =>
    report.rows.filter((row) => scoreOf(row, measure) !== undefined),
  );
  const [first = [], ...others] = answered
    .filter(({ length }) => length)
    .map((rows) => rows.map(({ question }) => question));
  const runs = contenders.map(({ report }) => report.run);
  const isAsked = others.map(amongQuestions);
  const common = first.filter(
    (question) => isLikeForLike(question, runs) && isAsked.every((has) => has(question)),
  );
  const shared = new Set(common.map(({ id }) => id));

  const scored = contenders.map((contender, at) => {
    const own = answered[at]!;
    const rows = shared.size ? own.filter(({ question }) => shared.has(question.id)) : own;
    const ownScore = figureOf(own, measure);
    const score = rows.length === own.length ? ownScore : figureOf(rows, measure);
    return { ...contender, rows, score, ownScore };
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
