import { mean, sum } from '../base/averages';
import { oncePerObject } from '../base/memoise';
import { clusterOf, hasReference, isMarked } from '../pack/question';
import { metricOf, metricScale, type MetricName } from '../scoring/metrics/list';
import { clusterCount } from './format';
import {
  combined,
  isByPeople,
  marksOf,
  participantsOf,
  participantVariance,
} from './participant-error';
import { clusteredError, effectiveSize, tCritical, wilson, Z_95 } from './statistics';
import type { Figure, QuestionRow, Scale } from './types';

export const closedRows = (rows: QuestionRow[]): QuestionRow[] =>
  rows.filter(({ question }) => isMarked(question));
export const openRows = oncePerObject((rows: QuestionRow[]): QuestionRow[] =>
  rows.filter(({ question }) => hasReference(question)),
);
export const idsOf = (rows: QuestionRow[]): string[] => rows.map(({ question }) => question.id);

export function videoCount(rows: QuestionRow[]): number {
  const videos = new Set<string>();
  for (const { question } of rows) videos.add(question.video);
  return videos.size;
}

const clustersOf = (rows: QuestionRow[]): string[] =>
  rows.map(({ question }) => clusterOf(question));

/** A figure without an interval, from `rows` of the `planned` ones. */
export function plainFigure(
  value: number,
  scale: Scale,
  rows: QuestionRow[],
  planned: number,
): Figure {
  const videos = new Set<string>();
  const questionIds = rows.map(({ question }) => (videos.add(question.video), question.id));
  return {
    value: Number.isNaN(value) ? null : value,
    scale,
    low: null,
    high: null,
    intervalMethod: null,
    n: rows.length,
    videos: videos.size,
    ...(rows[0]?.question.world && { worlds: new Set(clustersOf(rows)).size }),
    planned,
    questionIds,
  };
}

export const countFigure = (rows: QuestionRow[], planned: number): Figure =>
  plainFigure(rows.length, 'count', rows, planned);

/** A table leaves a cell empty where no question could count towards its figure. */
export const applicable = (figure: Figure): Figure | null => (figure.planned ? figure : null);

export type CreditOf = (row: QuestionRow) => number | null;
const ownCredit: CreditOf = ({ credit }) => credit;

/** Pools the closed questions that have a reply. */
export function accuracyFigure(rows: QuestionRow[], creditOf?: CreditOf): Figure {
  return creditOf ? meanOverGroups(rows, () => '', creditOf) : ownAccuracy(rows);
}

const ownAccuracy = oncePerObject((rows: QuestionRow[]) => accuracyFigure(rows, ownCredit));

interface Group {
  size: number;
  credit: number;
}

/** The unweighted mean of the groups' accuracies. A row without a group takes no part. */
export function meanOverGroups(
  rows: QuestionRow[],
  groupOf: (row: QuestionRow) => string | undefined,
  creditOf = ownCredit,
): Figure {
  const groups = new Map<string, Group>();
  const [scored, credits, clusters]: [QuestionRow[], number[], string[]] = [[], [], []];
  const groupAt: Group[] = [];
  let [planned, hasPeople] = [0, false];
  // In one pass, since a large run's rows lie far apart in memory.
  for (const row of rows) {
    const name = isMarked(row.question) ? groupOf(row) : undefined;
    if (name === undefined) continue;
    planned += 1;
    const credit = creditOf(row);
    if (credit === null) continue;
    const group = groups.get(name) ?? groups.set(name, { size: 0, credit: 0 }).get(name)!;
    group.size += 1;
    group.credit += credit;
    scored.push(row);
    credits.push(credit);
    clusters.push(clusterOf(row.question));
    groupAt.push(group);
    hasPeople ||= isByPeople(row);
  }
  const share = mean([...groups.values()].map(({ size, credit }) => credit / size));
  const figure = plainFigure(share, 'percent', scored, planned);
  if (!scored.length) return figure;

  // Kish's size: the number of questions, or fewer where groups of unequal size weigh the same.
  const size = groups.size ** 2 / sum([...groups.values()].map((group) => 1 / group.size));
  const weightOf = (at: number): number => 1 / (groupAt[at]!.size * groups.size);
  const influences = credits.map((credit, at) => {
    const group = groupAt[at]!;
    return (credit - group.credit / group.size) * weightOf(at);
  });
  const videoError = clusterCount(figure) > 1 ? clusteredError(influences, clusters) : undefined;
  const byPeople =
    hasPeople &&
    participantVariance(
      scored.map((row, at) => ({
        video: clusterOf(row.question),
        influence: influences[at]!,
        weight: weightOf(at),
        marks: marksOf(row),
      })),
    );
  if (byPeople) {
    const byVideo =
      videoError === undefined
        ? []
        : [{ variance: videoError ** 2, degrees: clusterCount(figure) - 1 }];
    const { variance, degrees } = combined([...byVideo, byPeople]);
    // Korn and Graubard's allowance for a standard error that rests on few clusters.
    const widened = (Math.sqrt(variance) * tCritical(degrees)) / Z_95;
    return {
      ...figure,
      ...wilson(share, effectiveSize(share, widened, size)),
      intervalMethod: 'two-way-wilson',
      participants: participantsOf(scored).size,
    };
  }
  if (videoError === undefined) {
    return { ...figure, ...wilson(share, size), intervalMethod: 'wilson' };
  }
  const adjusted = effectiveSize(share, videoError, size);
  return { ...figure, ...wilson(share, adjusted), intervalMethod: 'clustered-wilson' };
}

/** What guessing would earn on the same questions that the accuracy is computed from. */
export const chanceFigure = oncePerObject((rows: QuestionRow[]): Figure => {
  const { participants, ...counted } = ownAccuracy(rows);
  const total = rows.reduce(
    (all, { credit, chance }) => (credit === null ? all : all + chance!),
    0,
  );
  const value = counted.n ? total / counted.n : null;
  return { ...counted, value, low: null, high: null, intervalMethod: null };
});

/** A metric's mean over the open questions that have a score. */
export function metricFigure(rows: QuestionRow[], metric: MetricName): Figure {
  const planned = openRows(rows);
  const usable = planned.filter(({ status }) => status === 'answered');
  // Before any usable answer is scored, the zeros of the unusable ones would pose as the mean.
  const awaited = usable.length > 0 && usable.every(({ scores }) => scores[metric] === undefined);
  const scored = awaited ? [] : planned.filter(({ scores }) => scores[metric] !== undefined);
  const values = scored.map(({ scores }) => scores[metric]!);
  const value = mean(values);
  const figure = plainFigure(value, metricScale(metric), scored, planned.length);
  if (scored.length < 2) return figure;

  const clustered = clusterCount(figure) > 1;
  const clusters = clustered ? clustersOf(scored) : values.map((_, at) => at);
  const influences = values.map((each) => (each - value) / values.length);
  const degrees = (clustered ? clusterCount(figure) : values.length) - 1;
  const half = tCritical(degrees) * clusteredError(influences, clusters);
  const { least, most } = metricOf(metric).rating ?? { least: value < 0 ? -1 : 0, most: 1 };
  return {
    ...figure,
    low: Math.max(least, value - half),
    high: Math.min(Math.max(most, value), value + half),
    intervalMethod: clustered ? 'clustered-t' : 't',
  };
}
