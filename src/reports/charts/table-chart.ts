import type { Table } from '../types';
import type { Chart } from './types';

/** A report's table as a chart of the figures that have intervals, if there are any. */
export function chartOf({ title, columns, rows }: Table): Chart | undefined {
  const all = rows.flatMap(({ label, cells }) =>
    cells.flatMap((figure, at) =>
      figure && figure.low !== null ? [{ label, column: columns[at]!, figure }] : [],
    ),
  );
  const scale = all[0]?.figure.scale;
  const drawn = all.filter(({ figure }) => figure.scale === scale);
  const isOneRow = drawn.every(({ label }) => label === drawn[0]!.label);
  return (
    scale && {
      title,
      scale,
      rows: drawn.map(({ label, column, figure }) => ({
        ...(isOneRow ? { label: column, group: label } : { label, group: column }),
        ...figure,
      })),
    }
  );
}
