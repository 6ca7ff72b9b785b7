import type { Row } from './part';

const HEADINGS = ['Work', 'Ours', 'Reference', 'Ratio', 'Target', 'Result'];

const figure = (value: number): string =>
  value.toLocaleString(
    'en-US',
    Math.abs(value) < 100 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 },
  );

const ratioOf = ({ ours, reference }: Row): number => ours / (reference?.value ?? NaN);

/** A ratio that could not be taken meets no target. */
export function isMissed(row: Row): boolean {
  const { target } = row;
  if (!target) return false;
  return !('atMost' in target ? ratioOf(row) <= target.atMost : ratioOf(row) >= target.atLeast);
}

function cells(row: Row): string[] {
  const { work, unit, ours, reference, target } = row;
  return [
    work,
    `${figure(ours)} ${unit}`,
    reference ? `${figure(reference.value)} ${unit}, ${reference.name}` : '',
    reference ? figure(ratioOf(row)) : '',
    target ? ('atMost' in target ? `≤ ${target.atMost}` : `≥ ${target.atLeast}`) : '',
    target ? (isMissed(row) ? 'MISSED' : 'met') : '',
  ];
}

/** Markdown that also reads well in a terminal, with the rows' notes beneath. */
export function formatTable(rows: Row[]): string {
  const lines = [HEADINGS, ...rows.map(cells)];
  const widths = HEADINGS.map((_, column) =>
    Math.max(...lines.map((line) => line[column]!.length)),
  );
  lines.splice(
    1,
    0,
    widths.map((width) => '-'.repeat(width)),
  );
  const table = lines.map(
    (line) => `| ${line.map((cell, column) => cell.padEnd(widths[column]!)).join(' | ')} |`,
  );
  const notes = rows.filter(({ note }) => note).map(({ work, note }) => `- ${work}: ${note}`);
  return [...table, ...(notes.length > 0 ? ['', ...notes] : [])].join('\n');
}
