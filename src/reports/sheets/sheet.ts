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
