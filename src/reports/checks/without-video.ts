import { sum } from '../../base/averages';
import { countOf } from '../../base/wording';
import { settingsAsSent } from '../../evaluation/as-sent';
import { describeInputs } from '../../evaluation/describe-settings';
import type { Run } from '../../evaluation/types';
import { pairQuestions } from '../comparison/pair-questions';
import { ALPHA } from '../comparison/paired-difference';
import type { Contender } from '../comparison/types';
import { accuracyFigure } from '../figures';
import { formatEstimate, formatValue } from '../format';
import { modelName } from '../model-name';
import { binomialTest } from '../statistics';
import type { Figure } from '../types';
import type { Check } from './types';

const seesPictures = ({ settings: { inputs } }: Run): boolean =>
  inputs.includes('frames') || inputs.includes('video');

/** A check for each model that had the question alone, or no pictures where it also ran with them. */
export function withoutVideoChecks(contenders: Contender[]): Check[] {
  const sighted = contenders.map(({ report }) => report.run).filter(seesPictures);
  const isBlind = (run: Run): boolean => {
    const { respondent, inputs } = run.settings;
    if (respondent.kind !== 'model' || seesPictures(run) || run.settings.rotation) return false;
    return (
      !inputs.length ||
      sighted.some((other) => modelName(other.settings.respondent) === modelName(respondent))
    );
  };
  return contenders
    .filter(({ report }) => isBlind(report.run) && report.accuracy.n)
    .map((blind) => checkOne(blind, contenders));
}

function checkOne(blind: Contender, all: Contender[]): Check {
  const { name, report } = blind;
  const others = all.filter((other) => other !== blind);
  const rows = report.rows.filter(({ credit }) => credit !== null);
  const right = rows.filter(({ credit }) => credit === 1);
  const expected = sum(rows.map(({ chance }) => chance!));
  // Guesses are independent, however few the videos, so this test is not clustered.
  const concerning =
    right.length > expected &&
    binomialTest(right.length, rows.length, expected / rows.length) <= ALPHA;
  const lucky = Math.round(expected);
  return {
    kind: 'without-video',
    name,
    runId: report.run.id,
    finding: `With ${describeInputs(settingsAsSent(report.run))}, it gets ${right.length} of ${countOf(rows.length, 'question')} right: ${formatEstimate(report.accuracy)}. Guessing would get about ${lucky} (${formatValue(report.chance)}), so ${concerning ? 'some questions give their answer away' : 'this is not clearly above chance'}.`,
    concerning,
    sheet: {
      title: `Accuracy by what ${name} could answer`,
      note: 'Each other run’s accuracy on the questions that this one got right, some by luck, and on the rest, which are the better test of watching.',
      columns: ['Run', 'Answered without the video', 'The rest'],
      rows: others.map((other) => {
        const { pairs } = pairQuestions(report, other.report, 'accuracy');
        const where = (credit: number): Figure =>
          accuracyFigure(pairs.filter(({ scoreA }) => scoreA === credit).map(({ b }) => b));
        return [other.name, where(1), where(0)];
      }),
    },
    listed: { label: 'answered without the video', rows: right },
  };
}
