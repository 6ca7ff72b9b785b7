import { METRICS } from '../../scoring/types';
import type { Report } from '../types';
import { cautionsOf } from './cautions';
import { conclusionOf } from './conclusion';
import { differencesOf, OPTION_ORDER } from './factors';
import { figureOf, leaderboardOf } from './leaderboard';
import type { Measure } from './pair-questions';
import { corrected, pairedDifference } from './paired-difference';
import type { Comparison, Contender } from './types';

export const MEASURES: Measure[] = ['accuracy', ...METRICS];

/** The measures that some of these runs have a score for, accuracy first. */
export const measuresOf = (reports: Report[]): Measure[] =>
  MEASURES.filter((measure) => reports.some(({ rows }) => figureOf(rows, measure).value !== null));

export function compareRuns(contenders: Contender[], measure: Measure): Comparison {
  const family = contenders.flatMap((a, at) =>
    contenders
      .slice(at + 1)
      .map((b) => ({ a, b, ...pairedDifference(a.report, b.report, measure) })),
  );
  const pairs = corrected(family).map((paired) => {
    const { a, b } = paired;
    // What counts is the order that was shown, and a guess does not depend on it.
    const reordered =
      [a, b].every(({ report }) => report.run.settings.respondent.kind !== 'baseline') &&
      paired.pairs.some((each) =>
        each.a.question.options.some((text, at) => text !== each.b.question.options[at]),
      );
    const differences = differencesOf(a.report.run, b.report.run).filter(
      ({ factor }) => factor !== OPTION_ORDER || reordered,
    );
    if (reordered && !differences.some(({ factor }) => factor === OPTION_ORDER)) {
      differences.push({ factor: OPTION_ORDER, a: 'one order', b: 'another' });
    }
    return {
      ...paired,
      differences,
      cautions: cautionsOf({ ...paired, differences }),
      conclusion: conclusionOf(paired, a.name, b.name),
    };
  });
  return { measure, contenders, leaderboard: leaderboardOf(contenders, measure), pairs };
}
