import { benchmarkOf, BENCHMARKS } from '../benchmarks/list';
import type { Benchmark, PaperTable } from '../benchmarks/types';
import { respondentLabel } from '../evaluation/describe-settings';
import type { Run } from '../evaluation/types';
import { isJudged, metricLabel, type MetricName } from '../scoring/metrics/list';
import { accuracyFigure, applicable, chanceFigure, closedRows, metricFigure } from './figures';
import { inDimension } from './groups';
import type { Figure, QuestionRow, Table } from './types';

/** The pack's benchmark, or the one whose dimensions most of the questions that have one use. */
export function paperOf({ pack, questions }: Run): Benchmark | undefined {
  const named = questions.flatMap(({ dimension }) => dimension || []);
  const isMostlyUsed = ({ dimensions = [] }: Benchmark): boolean =>
    named.filter((name) => dimensions.includes(name)).length * 2 > named.length;
  const paper = benchmarkOf(pack) ?? BENCHMARKS.find(isMostlyUsed);
  return paper?.table && paper;
}

/** A column's heading, and which of some rows count towards it. */
export type Part = [heading: string, rowsOf: (rows: QuestionRow[]) => QuestionRow[]];

export const dimensionPart = (name: string): Part => [name, (rows) => inDimension(rows, name)];

/** The columns of accuracies in a paper's table. */
export function paperParts({ pooled, dimensions }: PaperTable, rows: QuestionRow[]): Part[] {
  // Without them the columns would not add up to the pooled one.
  const outside = (part: QuestionRow[]): QuestionRow[] =>
    closedRows(part).filter(({ question }) => !dimensions.includes(question.dimension ?? ''));
  const each = dimensions.map(dimensionPart);
  if (outside(rows).length) each.push(['Other', outside]);
  const all: Part = [pooled.heading, (part) => part];
  return pooled.place === 'first' ? [all, ...each] : [...each, all];
}

export function paperTable(
  { id, title, table }: Benchmark,
  run: Run,
  rows: QuestionRow[],
  computed: MetricName[],
  coverage: string,
): Table {
  const { metrics, note } = table!;
  const parts = paperParts(table!, rows);
  const shown = [...new Set([...metrics, ...computed.filter(isJudged)])];
  const partRows = parts.map(([, rowsOf]) => rowsOf(rows));
  const closed = (figureOf: (part: QuestionRow[]) => Figure): (Figure | null)[] =>
    partRows.map((part) => applicable(figureOf(part)));
  const scores = shown.map((metric) =>
    computed.includes(metric) ? applicable(metricFigure(rows, metric)) : null,
  );
  const origin =
    run.pack.benchmark === id ? '' : ' The layout is the paper’s; the questions are this pack’s.';
  return {
    id,
    title: `${title}’s table`,
    note: `${coverage}. ${note}${origin}`,
    rowHeading: 'Model',
    columns: [...parts.map(([heading]) => heading), ...shown.map(metricLabel)],
    rows: [
      {
        label: respondentLabel(run.settings.respondent),
        cells: [...closed(accuracyFigure), ...scores],
      },
      { label: 'Chance', cells: [...closed(chanceFigure), ...shown.map(() => null)] },
    ],
  };
}
