import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { BENCHMARKS } from '../../../src/benchmarks/list';
import { firstColumn, publishedChart, publishedFor } from '../../../src/lessons/published-chart';
import dvbench from '../../../src/benchmarks/dvbench/scores.json';
import seriesbench from '../../../src/benchmarks/seriesbench/scores.json';
import { TOPICS } from '../../../src/lessons/tour/topics';
import { sharedData } from '../../support/shared-data';

const PUBLISHED = BENCHMARKS.flatMap(({ published = [] }) => published);
const topic = (name: string) => TOPICS.find((each) => each.name === name)!;

function figure(name: string, label: string) {
  const { table, column = firstColumn(table) } = publishedFor(topic(name));
  return publishedChart(table, column).rows.find((row) => row.label === label)!.value;
}

test('every chart has a figure for each row and column, and names its source', () => {
  for (const table of [...PUBLISHED, ...TOPICS.map((each) => publishedFor(each).table)]) {
    for (const column of table.columns) {
      const { title, rows } = publishedChart(table, column);
      expect(title).toMatch(/^(SeriesBench, Tables? \d|DVBench, main).*as published$/);
      expect(rows.filter(({ value }) => !(value! > 0 && value! < 1))).toEqual([]);
    }
  }
});

test('a stop of the tour shows its own figures, or else its dimension’s', () => {
  expect(figure('Interaction', 'GPT-4o')).toBeCloseTo(0.451, 9);
  expect(figure('Interactions', 'GPT-4o')).toBeCloseTo(0.561, 9);
  expect(figure('Atmosphere', 'GPT-4o')).toBeCloseTo(0.606, 9);
  expect(figure('Timeline', 'Qwen3.5-27B')).toBeCloseTo(0.594, 9);
  expect(figure('Narrative', 'Qwen3.5-27B')).toBeCloseTo(0.7429, 9);
  expect(figure('Alignment', 'GPT-5.4')).toBeCloseTo(0.1988, 9);
});

test('DVBench’s accuracies are whole numbers of questions, which pool to its overall figure', () => {
  const SIZES = [175, 133, 159, 366];
  const { Human, ...models } = dvbench.accuracy;
  for (const row of Object.values(models)) {
    const right = SIZES.map((size, at) => Math.round((row[at]! * size) / 100));
    const pooled = right.reduce((a, b) => a + b) / 833;
    const shares = [...right.map((count, at) => count / SIZES[at]!), pooled];
    expect(shares.map((share) => Number((100 * share).toFixed(2)))).toEqual(row);
  }
  expect(Human.slice(0, 4).reduce((a, b) => a + b) / 4).toBeCloseTo(Human[4]!, 2);
});

const PAPER = sharedData('../papers/seriesbench.txt');
if (!existsSync(PAPER)) console.warn(`Skipping the check against the paper: nothing at ${PAPER}`);

describe.skipIf(!existsSync(PAPER))('SeriesBench’s own text', () => {
  const paper = () => readFileSync(PAPER, 'utf8').replace(/ \(\+[\d.]+\)/g, '');
  const cells = (values: number[]) => values.map((value) => value.toFixed(1)).join('\t');

  test('has the rows of tables 3 to 6, in this order', () => {
    const { table3, table4, table5, table6 } = seriesbench;
    const byModel = [table4, table5, table6].flatMap((table) => Object.values(table));
    let rest = paper();
    for (const row of [table3, ...byModel].flatMap((rows) => Object.values<number[]>(rows))) {
      const at = rest.indexOf(`\t${cells(row)}`);
      expect(at, cells(row)).toBeGreaterThan(0);
      rest = rest.slice(at + 1);
    }
  });

  test('has each task’s figures in its part of table 10', () => {
    const { models, tasks } = seriesbench.table10;
    const parts = paper().split('Rank\tModel\tScore').slice(1);
    expect(parts).toHaveLength(Object.keys(tasks).length);
    Object.entries(tasks).forEach(([task, scores], part) => {
      expect(topic(task)).toBeDefined();
      expect(parts[part]).toMatch(new RegExp(`^\\(\\w\\) (\\w+ )?${task}$`, 'm'));
      models.forEach((model, at) =>
        expect(parts[part]).toContain(`\t${model.replace(' + ', '+')}\t${cells([scores[at]!])}\n`),
      );
    });
  });
});
