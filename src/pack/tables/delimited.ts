import Papa from 'papaparse';
import { requireWithin } from '../../formats/limits';
import { gridRow, HEADER_SEARCH_ROWS, headerScore, tableFromGrid, type GridRow } from './grid';
import type { IsKnownColumn, Table } from './types';

const SEPARATORS = [',', '\t', ';', '|'];

const LONGEST_HEADER = 100_000;
/** In characters: how much is parsed at first and after a broken row, and at most in one step. */
const STRETCH = { least: 256, most: 2 ** 18 };

const BAD_QUOTES =
  'A quotation mark in this row is not closed, or stands inside a quoted cell without being doubled ("").';

export function readDelimited(path: string, written: string, isKnownColumn: IsKnownColumn): Table {
  const text = written.replace(/\r+\n?/g, '\n');
  // Excel takes this first line as an instruction, and does not count it as a row.
  const [hint = '', declared] = /^"?sep=(.)"?\n/i.exec(text) ?? [];
  // The last line's end starts no row, or a sheet that is saved to its last row would have one too many.
  const body = text.slice(hint.length, text.endsWith('\n') ? -1 : undefined);
  const separator = declared ?? findSeparator(body, isKnownColumn);
  const grid = splitRows(withoutPadding(body, separator), separator);
  return { ...tableFromGrid(path, grid, isKnownColumn), separator };
}

/** By the header alone: the cells below it are prose, and full of commas and semicolons. */
function findSeparator(text: string, isKnownColumn: IsKnownColumn): string {
  const lines = text.split('\n', 1000).filter((line) => line.trim());
  const scores = SEPARATORS.map((delimiter) => {
    const rows = lines
      .slice(0, HEADER_SEARCH_ROWS)
      .map(
        (line) => Papa.parse<string[]>(line.slice(0, LONGEST_HEADER), { delimiter }).data[0] ?? [],
      );
    const best = Math.max(0, ...rows.map((cells) => headerScore(cells, isKnownColumn)));
    // With no known names to go by, the right separator gives the most rows of one width.
    const widths = rows.map(({ length }) => length).filter((width) => width > 1);
    const even = Math.max(0, ...widths.map((w) => widths.filter((other) => other === w).length));
    return best >= 2000 ? best : even;
  });
  return SEPARATORS[scores.indexOf(Math.max(...scores))]!;
}

/** People type `a, "b, c"`, where the space would make the quotation marks part of the text. */
function withoutPadding(text: string, separator: string): string {
  const edge = `[\\n\\u${separator.charCodeAt(0).toString(16).padStart(4, '0')}]`;
  const quotedCell = new RegExp(`(^|${edge}) *("[^"]*(?:""[^"]*)*") *(?=${edge}|$)`, 'g');
  return text.replace(quotedCell, '$1$2');
}

/**
 * A stray quotation mark would swallow the rows after it, so reading starts again below it. The
 * text goes to the parser in stretches of whole lines, or each such row would cost all the rest.
 */
function splitRows(text: string, delimiter: string): GridRow[] {
  const grid: GridRow[] = [];
  let cellCount = 0;
  const add = (cells: string[], fault?: string): void => {
    const row = gridRow(grid.length + 1, cells);
    requireWithin('tableRows', grid.push(fault ? { ...row, fault } : row));
    requireWithin('tableCells', (cellCount += row.cells.length));
  };
  const lineEnd = (from: number): number => {
    const at = text.indexOf('\n', from);
    return at < 0 ? text.length : at;
  };

  for (let start = 0, length = STRETCH.least; start < text.length;) {
    const end = lineEnd(start + length);
    const { rows, goodLength, fault } = parseStretch(text.slice(start, end), delimiter);
    for (const cells of rows) add(cells);
    if (!fault) {
      [start, length] = [end + 1, Math.min(2 * length, STRETCH.most)];
    } else if (fault === 'MissingQuotes' && end < text.length) {
      // The cell may close further down.
      [start, length] = [start + goodLength, 2 * (end - start - goodLength)];
    } else {
      const line = text.slice(start + goodLength, lineEnd(start + goodLength));
      // Tab-separated files are often written with no quoting at all.
      if (delimiter === '\t' && line.split('"').length % 2 === 1) add(line.split('\t'));
      else add([], BAD_QUOTES);
      [start, length] = [start + goodLength + line.length + 1, STRETCH.least];
    }
  }
  return grid;
}

/** The rows before the first fault, and how much of the text they take. */
function parseStretch(
  text: string,
  delimiter: string,
): { rows: string[][]; goodLength: number; fault?: string } {
  const read: ReturnType<typeof parseStretch> = { rows: [], goodLength: 0 };
  // The parser drops a mark at the start, and does not count it.
  const skipped = Number(text.startsWith('\ufeff'));
  Papa.parse<string[]>(text, {
    delimiter,
    newline: '\n',
    step: ({ data, errors, meta }, parser) => {
      if (errors[0]) {
        read.fault = errors[0].code;
        return parser.abort();
      }
      read.rows.push(data);
      read.goodLength = meta.cursor + skipped;
    },
  });
  return read;
}
