import { countOf, listed } from '../../base/wording';
import type { Run } from '../../evaluation/types';
import { methodOf } from '../../methods/list';
import { footageName } from '../../pack/clip';
import { clusterCount, clusterName, FEW_VIDEOS } from '../format';
import { canonicalJson } from '../keep-run';
import { lastingMethod } from '../metric-method';
import type { QuestionRow } from '../types';
import { measureLabel } from './conclusion';
import { RESPONDENT, SCORING_RULE } from './factors';
import { editionLabel, privilegeOf, shareEdition } from './leagues';
import { isLikeForLike, scoreOf } from './pair-questions';
import type { Contender, RunPair } from './types';

type Facts = Omit<RunPair, 'cautions' | 'conclusion'>;

/** With fewer disagreements than this, the interval holds the truth less often than it claims. */
const FEW_DISAGREEMENTS = 10;

/** What could make this difference mean something other than it seems to. */
export const cautionsOf = (pair: Facts): string[] =>
  [aboutSettings, aboutCast, aboutMaterial, aboutQuestions, aboutSize, aboutReplies].flatMap(
    (about) => [...about(pair)],
  );

function* aboutSettings({ a, b, differences, measure }: Facts): Generator<string> {
  if (differences.length > 1) {
    const each = differences.map((it) => `${it.factor} (${it.b} against ${it.a})`);
    yield `These runs differ in ${differences.length} things, so the gap cannot be put down to one: ${listed(each)}.`;
  }
  if (differences.some(({ factor }) => factor === SCORING_RULE)) {
    yield 'They are marked by different scoring rules. Score both under one.';
  }
  const [first, second] = [a, b].map(({ report }) => {
    const found = report.metrics.find(({ metric }) => metric === measure);
    return found && canonicalJson(lastingMethod(found.method));
  });
  if (first && second && first !== second) {
    yield `${measureLabel(measure)} was computed in different ways, so its scores are not comparable.`;
  }
  const [servedA, servedB] = [a, b].map(({ report }) =>
    listed([...new Set(report.rows.flatMap(({ reply }) => reply?.servedModel ?? []))].sort()),
  );
  const isOneModel = differences.every(({ factor }) => factor !== RESPONDENT);
  if (isOneModel && servedA && servedB && servedA !== servedB) {
    yield `Both asked for the same model, but the server answered as ${servedA} for ${a.name} and as ${servedB} for ${b.name}.`;
  }
  for (const { name, report } of [a, b]) {
    if (privilegeOf(report.run)) yield `${name} is no ordinary run: ${privilegeOf(report.run)}.`;
    const unscored = report.metrics.find(({ metric }) => metric === measure)?.unscoredIds.length;
    if (unscored)
      yield `${name} has no ${measureLabel(measure)} for ${countOf(unscored, 'answer')}, which skews its mean.`;
    if (report.run.settings.respondent.kind === 'imported') {
      yield `${name} was made elsewhere, so its inputs and prompt are unknown and may differ too.`;
    }
  }
}

/** A method may read the pack's cast whichever inputs are on, so equal inputs are not equal knowledge. */
function* aboutCast({ a, b }: Facts): Generator<string> {
  const isToldUnasked = ({ settings, series }: Run): boolean =>
    !!methodOf(settings).readsCast &&
    !settings.inputs.includes('characters') &&
    series.some(({ characters }) => characters.length);
  const isUntold = ({ settings }: Run): boolean =>
    settings.respondent.kind === 'model' &&
    !methodOf(settings).readsCast &&
    !settings.inputs.includes('characters');
  const [own, other] = isUntold(b.report.run) ? [a, b] : [b, a];
  if (isToldUnasked(own.report.run) && isUntold(other.report.run))
    yield `${own.name} was told of the pack’s cast and ${other.name} was not, which may explain part of the gap. Give both the theme and characters.`;
}

function* aboutMaterial({ a, b, pairs }: Facts): Generator<string> {
  const clipOf = ({ question: { clip } }: QuestionRow): string => footageName({ video: '', clip });
  const recut = pairs.filter((pair) => clipOf(pair.a) !== clipOf(pair.b)).length;
  if (recut) yield `The runs had different parts of the video for ${countOf(recut, 'question')}.`;

  const [first, second] = [a.report.run, b.report.run];
  const others = new Map(second.videos.map((video) => [video.id, video]));
  const changed = (contentOf: (video: Run['videos'][number]) => string | undefined): number =>
    first.videos.filter((video) => {
      const namesake = others.get(video.id);
      const [own, other] = [contentOf(video), namesake && contentOf(namesake)];
      return own && other && own !== other;
    }).length;

  const files = changed(({ info }) => info?.fingerprint);
  if (files) yield `The runs had different files for ${countOf(files, 'video')}.`;
  if ([first, second].every(({ settings }) => settings.inputs.includes('subtitles'))) {
    const subtitles = changed(({ cues }) => cues.map(({ text }) => text).join('\n'));
    if (subtitles) yield `The runs had different subtitles for ${countOf(subtitles, 'video')}.`;
  }
}

function* aboutQuestions({ a, b, pairs, changedIds, measure }: Facts): Generator<string> {
  if (!shareEdition(a.report.run, b.report.run)) {
    yield `${a.name} has ${editionLabel(a.report.run)} and ${b.name} has ${editionLabel(b.report.run)}. The videos may differ where the questions do not, so editions are never compared.`;
  }
  if (changedIds.length) {
    yield `Questions whose text, options or answer changed between the runs are left out (${changedIds.length}, such as "${changedIds[0]}").`;
  }
  const runs = [a.report.run, b.report.run];
  const isFair = (row: QuestionRow): boolean => isLikeForLike(row.question, runs);
  if ([a, b].every(({ report }) => !report.rows.every(isFair))) {
    yield 'Questions about an episode that people saw and the model was not sent are left out.';
  }
  const scored = ({ report }: Contender): number =>
    report.rows.filter((row) => scoreOf(row, measure) !== undefined && isFair(row)).length;
  const [ofA, ofB] = [scored(a), scored(b)];
  if (pairs.length && Math.max(ofA, ofB) > pairs.length + changedIds.length) {
    yield `Only the ${countOf(pairs.length, 'question')} that both answered count. ${a.name} has ${ofA} and ${b.name} has ${ofB}.`;
  }
}

function* aboutSize({ pairs, difference, error }: Facts): Generator<string> {
  if (!error) return;
  const [count, unit] = [clusterCount(difference), clusterName(difference)];
  const disagreements = pairs.filter(({ scoreA, scoreB }) => scoreA !== scoreB).length;
  if (count === 1) {
    yield `All the shared questions are on one ${unit}, so the interval is not clustered by ${unit}.`;
  } else if (count < FEW_VIDEOS) {
    yield `The interval rests on only ${count} ${unit}s. With under ten it may be too narrow.`;
  } else if (disagreements && disagreements < FEW_DISAGREEMENTS) {
    yield `The runs differ on only ${countOf(disagreements, 'question')}, so the interval may be too narrow.`;
  }
}

function* aboutReplies(pair: Facts): Generator<string> {
  for (const side of ['a', 'b'] as const) {
    const { name, report } = pair[side];
    const { kind } = report.run.settings.respondent;
    if (kind === 'people' || kind === 'baseline') continue;
    const rows = pair.pairs.map((each) => each[side]);
    const unanswered = report.counts.failed + report.counts.pending;
    if (unanswered)
      yield `${name} is incomplete: it has no reply to ${countOf(unanswered, 'question')}.`;
    const unusable = rows.filter(({ status }) => status !== 'answered').length;
    if (unusable) {
      yield `${name} has ${countOf(unusable, 'reply', 'replies')} cut off, refused or unreadable, counted as wrong.`;
    }
    const chainless = rows.filter(({ answer }) =>
      answer?.trace?.fallbacks.some((f) => f.kind === 'no-chain'),
    ).length;
    if (chainless)
      yield `${name} built no chain for ${countOf(chainless, 'question')}, which makes those direct prompting.`;
  }
}
