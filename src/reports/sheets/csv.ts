import Papa from 'papaparse';
import { isEstimate, type Sheet } from './sheet';

/** Without it, Excel reads UTF-8 as the machine's legacy encoding. */
const BYTE_ORDER_MARK = '\uFEFF';
/**
 * Spreadsheets in East Asia also take the full-width signs. What cannot be seen may be dropped
 * before a cell is read, as LibreOffice drops a NUL.
 */
const FORMULA_START = /^(?:[\s"\p{Cc}\p{Cf}]*[=+\-@＝＋－＠]|[\t\r])/u;
/**
 * Where the separator is a semicolon, as in much of Europe, Excel ignores our quotes, and starts a
 * cell after each semicolon or line break.
 */
const FORMULA_INSIDE = /([;\t\r\n])(?=(?:(?![\t\r\n])[\s"\p{Cc}\p{Cf}])*[=+\-@＝＋－＠])/gu;

/**
 * An answer such as "-5" is a number to whoever analyses it. In the first column it stays text,
 * since with semicolons its sign would open a cell that holds the whole line.
 */
const isNegativeNumber = (text: string, column: number): boolean =>
  column > 0 && /^-\d+(?:\.\d+)?$/.test(text);

/** An apostrophe goes before any text that a spreadsheet could take for a formula. */
export function csvText(lines: unknown[][]): string {
  const defused = (cell: unknown, column: number): unknown => {
    if (typeof cell !== 'string' || isNegativeNumber(cell, column)) return cell;
    return (FORMULA_START.test(cell) ? "'" : '') + cell.replace(FORMULA_INSIDE, "$1'");
  };
  return Papa.unparse(
    lines.map((cells) => cells.map(defused)),
    { quotes: (cell: unknown) => typeof cell === 'string' && cell.startsWith("'") },
  );
}

/** Numbers are unrounded fractions, and an estimate's interval and size get columns of their own. */
export function toCsv({ columns, rows }: Sheet): string {
  const written = columns.flatMap((name, at) => {
    const cells = rows.map((row) => row[at] ?? null);
    const parts = (['low', 'high', 'n'] as const)
      .map((part) => [
        `${name} ${part}`,
        ...cells.map((cell) => (isEstimate(cell) ? (cell[part] ?? null) : null)),
      ])
      .filter(([, ...values]) => values.some((value) => value !== null));
    return [[name, ...cells.map((cell) => (isEstimate(cell) ? cell.value : cell))], ...parts];
  });
  const lines = Array.from({ length: rows.length + 1 }, (_, at) =>
    written.map((column) => column[at]),
  );
  return `${BYTE_ORDER_MARK}${csvText(lines)}\r\n`;
}
