import { BENCHMARKS } from '../../benchmarks/list';
import { isClosed } from '../../pack/question';
import { knownTask } from '../../pack/taxonomy';
import { metricLabel, metricNames } from '../../scoring/metrics/list';
import type { Measure } from '../comparison/pair-questions';
import { byDimension } from '../groups';
import { dimensionPart, paperParts, type Part } from '../paper-tables';
import type { QuestionRow, Report } from '../types';

export interface Layout {
  title: string;
  /** A column without a measure is an accuracy. */
  columns: [...Part, measure?: Measure][];
}

/** The groups of tasks in SeriesBench's table on neighbouring episodes. */
const EPISODE_GROUPS = ['Plot', 'Engagement', 'Empathy'];

/** The columns of the paper whose dimensions the pack uses, or else the pack's own. */
export function mainLayout(reports: Report[]): Layout {
  const { paper, rows } = reports[0]!;
  const computed = new Set(reports.flatMap((report) => report.metrics.map(({ metric }) => metric)));
  const metrics: Layout['columns'] = metricNames()
    .filter((metric) => computed.has(metric))
    .map((metric) => [metricLabel(metric), (all) => all, metric]);
  const { title, table } = BENCHMARKS.find(({ id }) => id === paper) ?? {};
  if (table)
    return {
      title: `Scores, in ${title}’s layout`,
      columns: [...paperParts(table, rows), ...metrics],
    };
  const own = byDimension(rows.filter(({ question }) => isClosed(question.type)));
  const named = own.map(({ name }) => dimensionPart(name));
  return { title: 'Scores', columns: [...named, ['Overall', (all) => all], ...metrics] };
}

/** For plans with neighbouring episodes, on packs that name SeriesBench's tasks. */
export function episodeLayout(reports: Report[]): Layout | undefined {
  const inGroups = (rows: QuestionRow[], groups: string[]): QuestionRow[] =>
    rows.filter(
      ({ question: { type, task = '' } }) =>
        isClosed(type) && groups.includes(knownTask(task)?.group ?? ''),
    );
  const hasEpisodes = reports.some(({ run }) => run.settings.episodes);
  if (!hasEpisodes || !inGroups(reports[0]!.rows, EPISODE_GROUPS).length) return undefined;
  const each = EPISODE_GROUPS.map((name): Part => [name, (rows) => inGroups(rows, [name])]);
  return {
    title: 'Multi-episode tasks',
    columns: [...each, ['Total', (rows) => inGroups(rows, EPISODE_GROUPS)]],
  };
}
