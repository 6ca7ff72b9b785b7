import { mean } from '../base/averages';
import { groupBy } from '../base/group-by';
import { clusterOf } from '../pack/question';
import { combined, participantVariance, type PersonsMark } from '../reports/participant-error';
import { clusteredError, tCritical } from '../reports/statistics';
import type { Estimate } from '../reports/types';
import { metricNames, type MetricName } from '../scoring/metrics/list';
import { ordinalAlpha, type Agreement } from './agreement';
import { onePerPerson } from './collect';
import { kendall, pearson, spearman } from './correlation';
import type { Given } from './reply-text';
import type { Return } from './return-code';
import type { Rating, Study } from './study';

export interface MetricCorrelation {
  metric: MetricName;
  /** The rated answers that have this metric. */
  n: number;
  spearman: number | null;
  kendall: number | null;
  pearson: number | null;
}

export interface RatingResults {
  /** Each on the same questions: those on which every model's answer has a rating. */
  means: { label: string; mean: Estimate; unusable: number }[];
  agreement: Agreement;
  correlations: MetricCorrelation[];
}

/** The rubric's steps are a rating question's options. */
export const ratingOf = (given: Given): number => Number(given[0]) + 1;

/** The positions of the questions on which every model's answer has been rated. */
export function comparableQuestions(study: Study, { items }: Rating, returns: Return[]): number[] {
  const rated = new Set(returns.flatMap(({ answers }) => answers.map(({ question }) => question)));
  const waiting = new Set(items.flatMap(({ question }, at) => (rated.has(at) ? [] : question)));
  return [...study.questions.keys()].filter((at) => rated.size && !waiting.has(at));
}

export function ratingResults(study: Study, rating: Rating, all: Return[]): RatingResults {
  const returns = onePerPerson(all);
  const byItem = groupBy(
    returns.flatMap(({ participant, answers }) =>
      answers.map(({ question: item, given }) => ({ item, participant, mark: ratingOf(given) })),
    ),
    ({ item }) => item,
  );
  const items = rating.items.map((item, at) => ({ ...item, marks: byItem.get(at) ?? [] }));
  const rated = items.filter(({ marks }) => marks.length);
  const ready = comparableQuestions(study, rating, returns);
  const byQuestion = groupBy(rated, ({ question }) => question);

  return {
    means: rating.models.map(({ runId, label }) => {
      const answers = ready.map((at) => ({
        video: clusterOf(study.questions[at]!),
        marks:
          byQuestion.get(at)?.find(({ sources }) => sources.some((each) => each.runId === runId))
            ?.marks ?? [],
      }));
      const unusable = answers.filter(({ marks }) => !marks.length).length;
      return { label, mean: meanRating(answers), unusable };
    }),
    agreement: ordinalAlpha(rated.map(({ marks }) => marks.map(({ mark }) => mark))),
    correlations: metricNames().flatMap((metric) => {
      const points = rated.flatMap(({ sources, marks }) => {
        const values = sources.flatMap(({ scores }) => scores[metric] ?? []);
        return values.length ? [{ x: mean(values), y: meanMark(marks) }] : [];
      });
      if (!points.length) return [];
      const [x, y] = [points.map(({ x }) => x), points.map(({ y }) => y)];
      const n = points.length;
      return {
        metric,
        n,
        spearman: spearman(x, y),
        kendall: kendall(x, y),
        pearson: pearson(x, y),
      };
    }),
  };
}

/** A reply without a usable answer has no marks, and counts as 1. */
const meanMark = (marks: PersonsMark[]): number =>
  marks.length ? mean(marks.map(({ mark }) => mark)) : 1;

/** Student's t, clustered by video and by rater. On one video, each question is its own cluster. */
function meanRating(answers: { video: string; marks: PersonsMark[] }[]): Estimate {
  const n = answers.length;
  if (!n) return { value: null, scale: 'rating', n };
  const value = mean(answers.map(({ marks }) => meanMark(marks)));
  const bare: Estimate = { value, scale: 'rating', n };
  if (n < 2) return bare;
  const contributions = answers.map((answer) => ({
    ...answer,
    influence: (meanMark(answer.marks) - value) / n,
    weight: 1 / n,
  }));
  const videos = answers.map(({ video }) => video);
  const clusters = new Set(videos).size > 1 ? videos : [...videos.keys()];
  const influences = contributions.map(({ influence }) => influence);
  const byRater = participantVariance(contributions);
  const { variance, degrees } = combined([
    {
      variance: clusteredError(influences, clusters) ** 2,
      degrees: new Set<unknown>(clusters).size - 1,
    },
    ...(byRater ? [byRater] : []),
  ]);
  // Where every rating is the same, an interval of no width would claim certainty.
  if (!variance) return bare;
  const half = tCritical(degrees) * Math.sqrt(variance);
  return { ...bare, low: Math.max(1, value - half), high: Math.min(5, value + half) };
}
