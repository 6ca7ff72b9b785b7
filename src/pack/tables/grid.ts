import { requireWithin } from '../../formats/limits';
import { error, quoted, warning } from '../problems';
import type { IsKnownColumn, Table } from './types';

export interface GridRow {
  number: number;
  /** Up to the last that holds anything. */
  cells: string[];
  /** How many cells were written, with the empty ones at the end. */
  width: number;
  /** Why the row could not be split into cells. */
  fault?: string;
}

/** Excel saves all of a formatted range, so a row may end in thousands of empty cells. */
export function gridRow(number: number, cells: string[], width = cells.length): GridRow {
  const used = cells.findLastIndex(Boolean) + 1;
  return { number, cells: used < cells.length ? cells.slice(0, used) : cells, width };
}

export const HEADER_SEARCH_ROWS = 30;

const columnName = (cell: string): string => cell.replaceAll('\ufeff', '').trim();
const filled = (cells: string[]): string[] => cells.filter((cell) => cell.trim());

/** How much a row looks like the header: by known names first, and by width among equals. */
export function headerScore(cells: string[], isKnownColumn: IsKnownColumn): number {
  const names = new Set(filled(cells).map(columnName));
  const known = [...names].filter(isKnownColumn).length;
  return known * 1000 + Math.min(names.size, 999);
}

function findHeader(grid: GridRow[], isKnownColumn: IsKnownColumn): number {
  const head = grid.slice(0, HEADER_SEARCH_ROWS);
  // One-letter names are also what answers look like.
  const known = head.map(
    ({ cells }) => new Set(cells.filter((c) => c.trim().length > 1 && isKnownColumn(c))).size,
  );
  if (Math.max(...known) >= 2) return known.indexOf(Math.max(...known));
  const widths = head.map(({ cells }) => filled(cells).length);
  return widths.findIndex((width) => width > Math.max(...widths) / 2);
}

/** Names a grid's cells by its header, passing over titles, blank rows and repeats of the header. */
export function tableFromGrid(place: string, all: GridRow[], isKnownColumn: IsKnownColumn): Table {
  const grid = all.filter(({ cells, fault }) => fault || cells.some((cell) => cell.trim()));
  const table: Table = { columns: [], rows: [], problems: [] };
  const headerAt = findHeader(grid, isKnownColumn);
  const header = grid[headerAt];
  if (!header) return table;

  const written = header.cells.map(columnName);
  requireWithin('tableColumns', filled(written).length);
  requireWithin('tableCells', written.length * grid.length);
  const names = written.map((name, at) => {
    const earlier = name && written.slice(0, at).filter((other) => other === name).length;
    if (!earlier) return name;
    const message = `Two columns are named ${quoted(name)}. The first is used.`;
    table.problems.push(warning(`${place}, row ${header.number}`, message));
    return `${name} (copy ${earlier})`;
  });
  table.columns = names.filter(Boolean);

  const body = grid.slice(headerAt + 1);
  // Where most rows are as wide as the header, one that is not may have its cells in the wrong columns.
  const isEven = body.filter(({ width }) => width === header.width).length >= body.length / 2;
  const widths = (width: number): string =>
    `This row has ${width} cells and the header has ${header.width}.`;
  // A copy of one object is far quicker to make, and smaller, than one that is built name by name.
  const blank = Object.fromEntries(table.columns.map((name) => [name, '']));
  body.forEach(({ number, cells, width, fault }) => {
    const where = `${place}, row ${number}`;
    if (fault) {
      table.problems.push(error(where, fault));
    } else if (filled(cells.slice(header.width)).length) {
      const message = `${widths(width)} Put quotation marks around any text that holds the separator.`;
      table.problems.push(error(where, message));
    } else if (!written.every((name, at) => name === columnName(cells[at] ?? ''))) {
      if (isEven && width !== header.width && filled(cells).length > 1) {
        table.problems.push(
          warning(where, `${widths(width)} Check that each is in its own column.`),
        );
      }
      const named = { ...blank };
      names.forEach((name, at) => name && (named[name] = cells[at] ?? ''));
      table.rows.push({ number, where, cells: named });
    }
  });
  return table;
}
