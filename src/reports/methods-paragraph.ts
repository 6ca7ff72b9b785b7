import { version } from '../../package.json';
import type { ExportedFile } from '../base/exported-file';
import { groupBy } from '../base/group-by';
import { countOf, listed } from '../base/wording';
import { scorerName } from '../benchmarks/list';
import { settingsAsSent } from '../evaluation/as-sent';
import {
  describeEpisodes,
  describeInputs,
  describeMethod,
  describeDraw,
  describeOptionOrder,
  describeRetrieval,
  respondentLabel,
} from '../evaluation/describe-settings';
import { describeOracles } from '../evaluation/oracles';
import { listedValues } from '../evaluation/settings';
import { isWithheld } from '../pack/question';
import { metricLabel, metricOf } from '../scoring/metrics/list';
import { ALL_SPLITS } from '../settings/run';
import type { Comparison } from './comparison/types';
import { clusterCount, clusterName, dayOf, formatEstimate, formatValue } from './format';
import { GENERATED_CAVEAT } from './notices';
import { participantsOf } from './participant-error';
import { describeSpread } from './trials';
import type { Report } from './types';

/** How the run was made and scored, in prose for a paper. */
export const methodsParagraph = (report: Report): string =>
  [aboutQuestions, aboutRespondent, aboutScoring, aboutTwins, aboutMetrics]
    .flatMap((about) => [...about(report)])
    .join(' ');

export const methodsFile = (text: string): ExportedFile => ({
  name: 'methods.txt',
  type: 'text/plain',
  text: `${text}\n`,
});

/** A paragraph for each run, and one on how they were compared. */
export function comparisonMethods({ contenders, pairs, leaderboard }: Comparison): string {
  const tested = pairs.filter(({ p }) => p !== null);
  const twoWay = tested.some(({ difference }) => difference.intervalMethod === 'two-way-t');
  const unit = clusterName(tested[0]?.difference);
  const comparing = [
    leaderboard.shared > 0 &&
      `The runs are ranked on the ${countOf(leaderboard.shared, 'question')} that all of them answered.`,
    'Two runs are compared by the mean of their per-question differences on the questions that both answered.',
    `Its 95% interval and two-sided p-value use Student’s t on a CR1 standard error clustered by ${unit}${twoWay ? ', and for people by participant as well' : ''}.`,
    tested.some(({ difference }) => clusterCount(difference) === 1) &&
      `Where the shared questions are on one ${unit}, the error is not clustered.`,
    tested.length > 1 &&
      `The p-values are corrected for ${tested.length} comparisons by Holm’s method.`,
  ].filter(Boolean);
  const paragraphs = contenders.map(({ report }) => methodsParagraph(report));
  return [...paragraphs, ...(tested.length ? [comparing.join(' ')] : [])].join('\n\n');
}

function* aboutQuestions({ run, coverage, rows }: Report): Generator<string> {
  const { settings, pack, versions } = run;
  const { respondent, split, shard, limit } = settings;
  const who =
    respondent.kind === 'people'
      ? countOf(participantsOf(rows).size, 'person', 'people')
      : respondentLabel(respondent);
  const title = pack.edition ? `${pack.title}, edition ${pack.edition}` : pack.title;
  const source = split === ALL_SPLITS ? title : `the ${split} split of ${title}`;
  const part =
    coverage.inRun < coverage.inPack ? `${coverage.inRun.toLocaleString('en-US')} of the` : 'the';
  yield `We evaluated ${who} on ${part} ${countOf(coverage.inPack, 'question')} of ${source} (${countOf(coverage.videosInRun, 'video')}), with Throughline ${versions.throughline} on ${dayOf(run)}.`;
  if (pack.origins?.length) {
    const places = pack.origins.map(({ address, revision }) =>
      revision ? `${address} (revision ${revision})` : address,
    );
    yield `The files were fetched from ${listed(places)}.`;
  }
  if (limit !== null && limit < coverage.inPack)
    yield `The questions are a stratified sample drawn ${describeDraw(run)}.`;
  if (shard) yield `This is shard ${shard.index} of ${shard.count}.`;
  if (rows.some(({ question: { type } }) => type === 'choice' || type === 'multi')) {
    yield `Options were shown ${describeOptionOrder(settings, pack)}.`;
  }
}

function* aboutRespondent({ run, rows, fallbacks }: Report): Generator<string> {
  const { videos } = run;
  const settings = settingsAsSent(run);
  const { respondent, inputs, frames, episodes } = settings;
  if (respondent.kind === 'people') yield `Their viewing condition was “${respondent.condition}”.`;
  if (respondent.kind === 'imported') yield 'The predictions were made with other software.';
  if (respondent.kind === 'baseline') {
    yield respondent.name === 'random'
      ? `The score is the mean of ${rows[0]?.trialReadings.length ?? 0} trials of uniform guessing with seed ${settings.seed}.`
      : 'Each guess is the most frequent answer to the question’s task in the training split.';
  }
  if (respondent.kind !== 'model') return;

  const neighbours =
    episodes?.previous || episodes?.next ? `, with ${describeEpisodes(settings)} as context` : '';
  yield `We used ${describeMethod(settings)}, and gave the model ${describeInputs(settings)}${neighbours}.`;
  if (inputs.includes('frames')) {
    yield `Frames were evenly spaced, at most ${frames.maxSidePixels} pixels on the longer side, at JPEG quality ${frames.quality}.`;
  }
  for (const [model, each] of groupBy(videos, ({ transcribedBy }) => transcribedBy)) {
    if (model && inputs.includes('subtitles'))
      yield `The subtitles of ${countOf(each.length, 'video')} were transcribed automatically by ${model}.`;
  }
  if (settings.chains) {
    const affected = new Set(fallbacks.flatMap(({ questionIds }) => questionIds)).size;
    const chainless = fallbacks.find(({ kind }) => kind === 'no-chain')?.questionIds.length ?? 0;
    yield `Retrieval used ${describeRetrieval(settings)}. The method fell back from its recipe on ${countOf(affected, 'question')}, and built no chain for ${chainless}.`;
  }
  const phrases = listedValues(settings).flatMap(([{ group, describe }, value]) =>
    group !== 'run' && value !== undefined && describe ? describe(value) : [],
  );
  yield `The settings were ${listed(phrases)}.`;
  // These say where the requests fell short of the settings, as when subtitles were missing.
  yield* run.notes.filter((note) => !note.startsWith('This run takes'));
  yield* new Set(rows.flatMap(({ reply }) => reply?.notes ?? []));
}

function* aboutScoring({ run, rule, counts, accuracy, chance, trials }: Report): Generator<string> {
  const { kind } = run.settings.respondent;
  if (isWithheld(run)) {
    yield 'The benchmark withholds its answers, so the replies were read and not marked.';
  } else if (kind === 'people') {
    yield 'A question scores the share of its participants who were right, and a blank answer counts as wrong.';
  } else if (kind !== 'baseline') {
    const scorer =
      rule === 'official'
        ? `a reproduction of ${scorerName(run.pack)}’s published scorer`
        : run.versions.throughline === version
          ? 'Throughline’s standard rule'
          : `the standard rule of Throughline ${version}`;
    yield `Replies were marked by ${scorer}; those that were unreadable, refused or cut off (${counts.unreadable + counts.refused + counts.truncated}) count as wrong.`;
  }
  const unanswered = counts.failed + counts.pending;
  if (unanswered) yield `Questions without a reply (${unanswered}) are left out.`;
  if (accuracy.value === null) return;
  const unit = clusterName(accuracy);
  let interval = `a plain 95% Wilson interval, as all are on one ${unit}`;
  if (clusterCount(accuracy) > 1)
    interval = `a 95% Wilson interval on the sample size adjusted for clustering by ${unit}`;
  if (accuracy.participants)
    interval = `a 95% Wilson interval on the sample size adjusted for clustering by participant and by ${unit}`;
  yield `Accuracy pools ${countOf(accuracy.n, 'closed question')} and is given with ${interval}: ${formatEstimate(accuracy)}, where chance is ${formatValue(chance)}.`;
  if (trials) {
    yield `A question scores the share of its ${trials.accuracies.length} trials that were right, and counts once in the interval. The trials’ accuracies ran ${describeSpread(trials)}.`;
  }
}

function* aboutTwins({ run, twins }: Report): Generator<string> {
  if (twins?.both.n) {
    yield `Both twins were right in ${formatEstimate(twins.both)} of ${countOf(twins.both.n, 'pair')}, where chance is ${formatValue(twins.chance)}. A world and its twin count as one cluster.`;
  }
  if (describeOracles(run.settings))
    yield 'This is an oracle run, whose score is not comparable with an ordinary one.';
  if (run.pack.generated) yield GENERATED_CAVEAT;
}

function* aboutMetrics({ metrics }: Report): Generator<string> {
  const scored = metrics.filter(({ figure }) => figure.value !== null);
  if (!scored.length) return;
  const names = scored.map(({ metric, method }) => {
    const own = metricOf(metric).describe?.(method);
    if (own) return own;
    const { judge, model = judge, layer, precision, equals } = method;
    const details = [
      equals && `as in ${equals}`,
      model,
      layer && `layer ${layer}`,
      precision,
    ].filter(Boolean);
    return metricLabel(metric) + (details.length ? ` (${details.join(', ')})` : '');
  });
  const clustered =
    clusterCount(scored[0]!.figure) > 1 ? ` clustered by ${clusterName(scored[0]!.figure)}` : '';
  yield `Open answers were scored with ${listed(names)}, with 95% Student’s t intervals${clustered}.`;
}
