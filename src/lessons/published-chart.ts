import { ACCURACY_TABLE, ALIGNMENT_TABLE } from '../benchmarks/dvbench';
import { MAIN_TABLE, taskTable } from '../benchmarks/seriesbench';
import type { PublishedTable } from '../benchmarks/types';
import type { Chart, ChartRow } from '../reports/charts/types';
import type { Topic } from './tour/types';

const NOT_MODELS = ['Human', 'Random Choice', 'Frequent Guess'];

export const firstColumn = ({ columns }: PublishedTable): string =>
  columns.includes('Overall') ? 'Overall' : columns[0]!;

export function publishedChart(table: PublishedTable, column: string): Chart {
  const { body, measure, paper, place } = table;
  const at = table.columns.indexOf(column);
  const rowsOf = (rows: Record<string, number[]>, group?: string): ChartRow[] =>
    Object.entries(rows).map(([label, values]) => ({
      label,
      group,
      value: values[at]! / 100,
      muted: NOT_MODELS.includes(label),
    }));
  return {
    title: `${paper.name}, ${place}: ${column}, as published`,
    scale: measure === 'accuracy' ? 'percent' : 'score',
    rows:
      body.kind === 'ranking'
        ? rowsOf(body.rows).sort((a, b) => b.value! - a.value!)
        : Object.entries(body.byModel).flatMap(([model, rows]) => rowsOf(rows, model)),
  };
}

/** The figures closest to a stop of the tour: its own where the paper has them, else its dimension's. */
export function publishedFor(topic: Topic): { table: PublishedTable; column?: string } {
  if (topic.name === 'Alignment') return { table: ALIGNMENT_TABLE };
  if (topic.paper === 'DVBench') return { table: ACCURACY_TABLE, column: topic.dimension };
  const table = taskTable(topic.name, topic.title);
  return table ? { table } : { table: MAIN_TABLE, column: topic.dimension };
}
