import Papa from 'papaparse';
import { HEADER_SEARCH_ROWS, headerScore, tableFromGrid, type GridRow } from './grid';
import type { IsKnownColumn, Table } from './types';

const SEPARATORS = [',', '\t', ';', '|'];

const BAD_QUOTES =
  'A quotation mark in this row is not closed, or stands inside a quoted cell without being doubled ("").';

export function readDelimited(path: string, written: string, isKnownColumn: IsKnownColumn): Table {
  const text = written.replace(/\r+\n?/g, '\n');
  // Excel takes this first line as an instruction, and does not count it as a row.
  const [hint = '', declared] = /^"?sep=(.)"?\n/i.exec(text) ?? [];
  const body = text.slice(hint.length);
  const separator = declared ?? findSeparator(body, isKnownColumn);
  return tableFromGrid(path, splitRows(withoutPadding(body, separator), separator), isKnownColumn);
}

/** By the header alone: the cells below it are prose, and full of commas and semicolons. */
function findSeparator(text: string, isKnownColumn: IsKnownColumn): string {
  const lines = text.split('\n', 1000).filter((line) => line.trim());
  const scores = SEPARATORS.map((delimiter) => {
    const rows = lines
      .slice(0, HEADER_SEARCH_ROWS)
      .map((line) => Papa.parse<string[]>(line, { delimiter }).data[0] ?? []);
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

/** A stray quotation mark would swallow the rows after it, so reading starts again below it. */
function splitRows(text: string, delimiter: string): GridRow[] {
  const grid: GridRow[] = [];
  let rest = text;
  while (rest) {
    let goodUntil = 0;
    let isBroken = false;
    Papa.parse<string[]>(rest, {
      delimiter,
      newline: '\n',
      step: ({ data, errors, meta }, parser) => {
        isBroken = errors.length > 0;
        if (isBroken) return parser.abort();
        grid.push({ number: grid.length + 1, cells: data });
        goodUntil = meta.cursor;
      },
    });
    if (!isBroken) break;
    const [line = ''] = rest.slice(goodUntil).split('\n', 1);
    const number = grid.length + 1;
    // Tab-separated files are often written with no quoting at all.
    const isLiteral = delimiter === '\t' && line.split('"').length % 2 === 1;
    grid.push(
      isLiteral ? { number, cells: line.split('\t') } : { number, cells: [], fault: BAD_QUOTES },
    );
    rest = rest.slice(goodUntil + line.length + 1);
  }
  return grid;
}
