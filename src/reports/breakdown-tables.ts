import { nameKey } from '../base/name-key';
import { benchmarkOf, BENCHMARKS } from '../benchmarks/list';
import type { Run } from '../evaluation/types';
import { DECLARED_COLUMNS } from '../pack/types';
import { metricLabel, type MetricName } from '../scoring/metrics/list';
import { accuracyFigure, applicable, chanceFigure, metricFigure } from './figures';
import {
  byDimension,
  byTask,
  byType,
  groupRows,
  inDimension,
  typeLabel,
  type Group,
} from './groups';
import { byLevel, byNeeds, twinsChanceFigure, twinsFigure } from './twins';
import type { Figure, QuestionRow, Table } from './types';

/** A column with more values than this holds notes or ids, not groups. */
const MOST_GROUPS = 40;

/** Any pack may use the further columns of a format that Studio writes. */
const TAG_HEADINGS = new Map(
  BENCHMARKS.flatMap(({ tags = {}, layouts }) => (layouts ? [] : Object.entries(tags))),
);

const LENGTHS = [
  { name: 'Under 1 minute', belowSeconds: 60 },
  { name: '1 to 3 minutes', belowSeconds: 180 },
  { name: '3 to 6 minutes', belowSeconds: 360 },
  { name: '6 minutes and over', belowSeconds: Infinity },
];
const UNKNOWN_LENGTH = 'Length unknown';

type Column = [heading: string, figureOf: (rows: QuestionRow[]) => Figure];

/** A row per group, without the rows and columns that nothing applies to. */
function breakdown(
  id: string,
  rowHeading: string,
  groups: Group[],
  columns: Column[],
  note?: string,
): Table[] {
  const rows = groups
    .map(({ name, rows }) => ({
      label: name,
      cells: columns.map(([, figureOf]) => applicable(figureOf(rows))),
    }))
    .filter(({ cells }) => cells.some(Boolean));
  if (!rows.length) return [];
  const used = (_: unknown, at: number): boolean => rows.some(({ cells }) => cells[at]);
  return [
    {
      id,
      title: `By ${id === `tag:${rowHeading}` ? rowHeading : rowHeading.toLowerCase()}`,
      ...(note && { note }),
      rowHeading,
      columns: columns.filter(used).map(([heading]) => heading),
      rows: rows.map(({ label, cells }) => ({ label, cells: cells.filter(used) })),
    },
  ];
}

export function breakdownTables(run: Run, rows: QuestionRow[], metrics: MetricName[]): Table[] {
  const columns: Column[] = [
    ['Accuracy', accuracyFigure],
    ['Chance', chanceFigure],
    ...metrics.map((metric): Column => [metricLabel(metric), (part) => metricFigure(part, metric)]),
  ];
  const types = byType(rows).map((group) => ({ ...group, name: typeLabel(group.name) }));
  const benchmark = benchmarkOf(run.pack);
  const byVideo = benchmark ? [] : groupRows(rows, ({ question }) => [question.video]);
  const dimensionColumn = (name: string): Column => [
    name,
    (part) => accuracyFigure(inDimension(part, name)),
  ];
  const lengthColumns = benchmark?.byLength
    ? columns.toSpliced(1, 1, ...benchmark.table!.dimensions.map(dimensionColumn))
    : columns;
  // A published table's other columns hold file names, sizes and notes.
  const tags = benchmark?.layouts
    ? Object.entries(benchmark.tags ?? {})
    : tagNames(rows).map((tag) => [tag, TAG_HEADINGS.get(tag)] as const);
  const twinColumns: Column[] = [
    ...columns,
    ['Both twins right', twinsFigure],
    ['Chance for twins', twinsChanceFigure],
  ];
  return [
    ...breakdown('levels', 'Level', byLevel(rows), twinColumns),
    ...breakdown('needs', 'What decides', byNeeds(rows), twinColumns),
    ...breakdown('dimensions', 'Dimension', byDimension(rows), columns),
    ...breakdown('tasks', 'Task', byTask(rows), columns),
    ...breakdown('types', 'Question type', types, columns),
    ...lengthTable(run, rows, lengthColumns),
    ...tags.flatMap(([tag, heading]) => tagTable(tag, heading, rows, columns)),
    ...breakdown('series', 'Series', worthComparing(bySeries(run, rows)), columns),
    ...breakdown('videos', 'Video', worthComparing(byVideo), columns),
  ];
}

const worthComparing = (groups: Group[]): Group[] =>
  groups.length > 1 && groups.length <= MOST_GROUPS ? groups : [];

function bySeries({ series }: Run, rows: QuestionRow[]): Group[] {
  const titleOf = new Map(
    series.flatMap(({ title, episodes }) => episodes.map((id) => [id, title])),
  );
  return groupRows(rows, ({ question }) => [titleOf.get(question.video)]);
}

function lengthTable({ videos, pack }: Run, rows: QuestionRow[], columns: Column[]): Table[] {
  const lengthOf = new Map(
    videos.map(({ id, info }) => [
      id,
      info && LENGTHS.find((length) => info.durationSeconds < length.belowSeconds)?.name,
    ]),
  );
  const groups = groupRows(
    rows,
    ({ question }) => [lengthOf.get(question.video) ?? UNKNOWN_LENGTH],
    LENGTHS.map(({ name }) => name),
  );
  const known = groups.filter(({ name }) => name !== UNKNOWN_LENGTH).length;
  if (known < (benchmarkOf(pack)?.byLength ? 1 : 2)) return [];
  return breakdown('length', 'Video length', groups, columns, 'The bands are Throughline’s own.');
}

function tagNames(rows: QuestionRow[]): string[] {
  const names = new Set(rows.flatMap(({ question }) => Object.keys(question.tags)));
  // A declared column has a table of its own, and twins' explanations would pass for groups of two.
  const declared = DECLARED_COLUMNS.filter((field) => rows.some(({ question }) => question[field]));
  const skipped: string[] = declared.length ? [...declared, 'explanation'] : [];
  for (const name of names) if (skipped.includes(nameKey(name))) names.delete(name);
  return [...new Set([...TAG_HEADINGS.keys(), ...names])].filter((name) => names.has(name));
}

function tagTable(
  tag: string,
  heading: string | undefined,
  rows: QuestionRow[],
  columns: Column[],
): Table[] {
  const valuesOf = ({ question: { tags } }: QuestionRow): string[] =>
    Object.hasOwn(tags, tag) ? tags[tag]!.split(' | ').map((value) => value.trim()) : [];
  const groups = groupRows(rows, valuesOf);
  const allDiffer = groups.length > 10 && groups.every((group) => group.rows.length === 1);
  if (!heading && (groups.length > MOST_GROUPS || allDiffer)) return [];
  const overlaps = rows.some((row) => valuesOf(row).length > 1);
  const note = overlaps ? 'A question with several values counts under each.' : undefined;
  return breakdown(`tag:${tag}`, heading ?? tag, groups, columns, note);
}
