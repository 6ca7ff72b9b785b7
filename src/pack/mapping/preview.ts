import type { InputFile } from '../files';
import { listFiles } from '../list-files';
import { warning } from '../problems';
import { NO_ANSWERS } from '../question';
import { importRows } from '../questions/import-rows';
import type { Release } from '../questions/types';
import type { Problem, Question } from '../types';
import { answersApart, applyMap } from './apply-map';
import { readSheets, type Sheets } from './sheets';
import type { Sheet, ColumnMap } from './types';

/** Enough to show a wrong choice, and few enough to read again at each change. */
export const PREVIEW_ROWS = 200;

export async function tablesIn(inputs: InputFile[]): Promise<Sheets> {
  const files = await listFiles(inputs, []);
  return readSheets(
    files.filter(({ kind }) => kind === 'table'),
    files.flatMap(({ kind, path }) => (kind === 'video' ? path : [])),
    [],
  );
}

/** One table of each layout, since a map fits all that have its columns. */
export function mappableSheets({ sheets }: Sheets): Sheet[] {
  const tables = sheets.filter(({ rows, columns }) => rows.length && columns.length > 1);
  const byLayout = new Map(tables.toReversed().map((sheet) => [sheet.columns.join('\0'), sheet]));
  return [...byLayout.values()].sort((a, b) => b.rows.length - a.rows.length);
}

/** What a table's first rows come to under a map. */
export function previewMap(
  sheet: Sheet,
  map: ColumnMap,
  { sheets }: Sheets,
  releases: readonly Release[],
): { questions: Question[]; problems: Problem[] } {
  const head = { ...sheet, rows: sheet.rows.slice(0, PREVIEW_ROWS), problems: [] };
  const mapped = applyMap(head, { map }, answersApart(sheets, true));
  const { problems } = mapped;
  if (mapped.withheld) problems.push(warning(sheet.where, NO_ANSWERS));
  const questions = importRows(mapped, releases, problems).map(({ question }) => question);
  return { questions, problems };
}
