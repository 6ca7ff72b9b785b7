import Papa from 'papaparse';
import { isEstimate, type Sheet } from './sheet';

/** Without it, Excel reads UTF-8 as the machine's legacy encoding. */
const BYTE_ORDER_MARK = '\uFEFF';
/** Spreadsheets in East Asia also take the full-width signs. */
const FORMULA_START = /^(?:[\s"]*[=+\-@＝＋－＠]|[\t\r])/;
/**
 * Where the separator is a semicolon, as in much of Europe, Excel ignores our quotes, and starts a
 * cell after each semicolon or line break.
 */
const FORMULA_INSIDE = /([;\t\r\n])(?=[ "]*[=+\-@])/g;

/** An apostrophe goes before any text that a spreadsheet could take for a formula. */
export function csvText(lines: unknown[][]): string {
  const defused = lines.map((cells) =>
    cells.map((cell) => (typeof cell === 'string' ? cell.replace(FORMULA_INSIDE, "$1'") : cell)),
  );
  return Papa.unparse(defused, { escapeFormulae: FORMULA_START });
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
