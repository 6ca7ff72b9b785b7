import { metricNames } from '../../scoring/metrics/list';
import type { Report } from '../types';
import { cautionsOf } from './cautions';
import { conclusionOf } from './conclusion';
import { differencesOf, OPTION_ORDER } from './factors';
import { leaderboardOf } from './leaderboard';
import type { Measure } from './pair-questions';
import { corrected, pairedDifference, type PairedDifference } from './paired-difference';
import type { Comparison, Contender, RunPair } from './types';

export const MEASURES: Measure[] = ['accuracy', ...metricNames()];

/** The measures that some of these runs have a score for, accuracy first. */
export const measuresOf = (reports: Report[]): Measure[] =>
  MEASURES.filter((measure) =>
    reports.some(({ accuracy, metrics }) =>
      [{ metric: 'accuracy', figure: accuracy }, ...metrics].some(
        ({ metric, figure }) => metric === measure && figure.value !== null,
      ),
    ),
  );

export function compareRuns(contenders: Contender[], measure: Measure): Comparison {
  const leaderboard = leaderboardOf(contenders, measure);
  const family = contenders.flatMap((a, at) =>
    contenders
      .slice(at + 1)
      .map((b) => ({ a, b, ...pairedDifference(a.report, b.report, measure) })),
  );
  return { measure, contenders, leaderboard, pairs: corrected(family).map(explained) };
}

/** The same comparison from the other side. */
export function mirrored({ a, b, measure, p, comparisons, simultaneous }: RunPair): RunPair {
  return explained({
    ...pairedDifference(b.report, a.report, measure),
    ...{ a: b, b: a, p, comparisons },
    simultaneous: simultaneous && { low: 0 - simultaneous.high, high: 0 - simultaneous.low },
  });
}

type Paired = PairedDifference & Pick<RunPair, 'a' | 'b'>;

function explained(paired: Paired): RunPair {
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
}
