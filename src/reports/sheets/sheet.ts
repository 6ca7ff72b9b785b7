import { formatEstimate } from '../format';
import type { Estimate, Table } from '../types';

/** Null is an empty cell. */
export type Cell = string | number | Estimate | null;

/** Any table that can be exported. */
export interface Sheet {
  title: string;
  note?: string;
  columns: string[];
  /** One cell per column. */
  rows: Cell[][];
}

export type SheetColumn<Item> = [heading: string, cellOf: (item: Item) => Cell];

/** A row for each item. A column that is false is left out. */
export function tabulate<Item>(
  items: Item[],
  given: (SheetColumn<Item> | false)[],
): Pick<Sheet, 'columns' | 'rows'> {
  const columns = given.filter((column) => column !== false);
  return {
    columns: columns.map(([heading]) => heading),
    rows: items.map((item) => columns.map(([, cellOf]) => cellOf(item))),
  };
}

export const isEstimate = (cell: Cell | undefined): cell is Estimate =>
  typeof cell === 'object' && cell !== null;

export const cellText = (cell: Cell): string =>
  isEstimate(cell) ? formatEstimate(cell) : String(cell ?? '');

export const holdsNumbers = ({ rows }: Sheet, column: number): boolean =>
  rows.some((row) => isEstimate(row[column]) || typeof row[column] === 'number');

export const noteWith = (note = '', partial = ''): string =>
  note.startsWith(partial) ? note : `${partial}. ${note}`.trim();

/** `partial` is the label of a report that does not cover its split, which no table may lose. */
export function sheetOf(
  { title, note, rowHeading, columns, rows }: Table,
  partial?: string,
): Sheet {
  return {
    title,
    note: noteWith(note, partial),
    columns: [rowHeading, ...columns],
    rows: rows.map(({ label, cells }) => [label, ...cells]),
  };
}
