import { messageOf } from '../../base/message-of';
import { nameKey } from '../../base/name-key';
import { extensionOf } from '../../base/paths';
import { withoutFence } from '../../base/plain-text';
import { decodeWithEncoding } from '../../formats/decode-text';
import { encodingProblems, error } from '../problems';
import { readDelimited } from './delimited';
import { readJson } from './json';
import type { IsKnownColumn, Table, Unnest } from './types';

export type { Table, TableRow } from './types';

const USUAL_COLUMNS = /^(id|index|questionid|video|question|answer|prediction|(raw)?response)$/;
const isUsualColumn: IsKnownColumn = (name) => USUAL_COLUMNS.test(nameKey(name));

/**
 * The rows of a CSV, TSV, workbook, Parquet, JSON or JSON Lines file, whose content decides which it is.
 * It never rejects: what could not be read is in `problems`.
 */
export async function readTable(
  path: string,
  bytes: Uint8Array,
  isKnownColumn: IsKnownColumn = isUsualColumn,
  unnest?: Unnest,
): Promise<Table> {
  try {
    if (isWorkbook(bytes)) {
      return await (await import('./workbook')).readWorkbook(path, bytes, isKnownColumn);
    }
    if (isParquet(bytes)) return await (await import('./parquet')).readParquet(path, bytes);
    const { text, guessedEncoding } = await decodeWithEncoding(bytes);
    const content = withoutFence(withoutEndMarks(text));
    if (/\0[^]{0,8}\0/.test(content.split('\n', 1)[0]!))
      throw new Error('it is neither text nor a workbook');
    if (content.startsWith('version https://git-lfs.github.com/')) {
      throw new Error('it is a Git LFS pointer. Run "git lfs pull", or download the file itself');
    }
    if (extensionOf(path) === 'parquet' && /^\s*</.test(content)) {
      throw new Error('it is a web page, not Parquet. Use the page’s download link');
    }
    const isJson = /^\s*(\{|\[\s*[{\]])/.test(content) || extensionOf(path).includes('json');
    const table = isJson
      ? readJson(path, content, isKnownColumn, unnest)
      : readDelimited(path, content, isKnownColumn);
    return { ...table, problems: [...encodingProblems(path, guessedEncoding), ...table.problems] };
  } catch (thrown) {
    const problem = error(path, `This file could not be read: ${messageOf(thrown)}.`);
    return { columns: [], rows: [], problems: [problem] };
  }
}

/** Old tools end a file with Ctrl-Z or pad it with zeros. */
function withoutEndMarks(text: string): string {
  const last = text.trimEnd().length;
  let end = last;
  while (text[end - 1] === '\0' || text[end - 1] === '\x1a') end--;
  return end < last ? text.slice(0, end) : text;
}

const isParquet = (bytes: Uint8Array): boolean =>
  String.fromCharCode(...bytes.subarray(0, 4)) === 'PAR1';

/** A zip (XLSX, ODS) or a compound file (XLS, or any workbook with a password). */
function isWorkbook([first, second, third, fourth]: Uint8Array): boolean {
  if (first === 0x50 && second === 0x4b) return third === 3 && fourth === 4;
  return first === 0xd0 && second === 0xcf && third === 0x11 && fourth === 0xe0;
}
