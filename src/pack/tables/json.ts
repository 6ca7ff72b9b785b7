import { messageOf } from '../message-of';
import { error } from '../problems';
import type { IsKnownColumn, Table } from './types';

type JsonObject = Record<string, unknown>;

export const isJsonObject = (value: unknown): value is JsonObject =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

type Parsed = { value: unknown } | { fault: string };

function parse(text: string): Parsed {
  try {
    return { value: JSON.parse(text) };
  } catch (thrown) {
    // Python writes a missing number as NaN, and people leave comments and last commas.
    const mended = text
      .replace(/("(?:[^"\\\n]|\\.)*")|\/\/.*|\/\*[^]*?\*\//g, '$1')
      .replace(/("(?:[^"\\\n]|\\.)*")|,(?=\s*[\]}])|(NaN|-?Infinity)\b/g, (_, string, nan) =>
        nan ? 'null' : (string ?? ''),
      );
    try {
      return { value: JSON.parse(mended) };
    } catch {
      return { fault: messageOf(thrown).replace(/\s+/g, ' ') };
    }
  }
}

/** One JSON value. Throws, naming the line where the engine gives a position. */
export function parseJson(text: string): unknown {
  const parsed = parse(text);
  if ('value' in parsed) return parsed.value;
  const position = /position (\d+)/.exec(parsed.fault)?.[1];
  const line = position ? ` at line ${text.slice(0, Number(position)).split('\n').length}` : '';
  throw new Error(`it is not valid JSON${line} (${parsed.fault})`);
}

/** JSON or JSON Lines, told apart by content, since each is often saved under the other's name. */
export function readJson(path: string, text: string, isKnownColumn: IsKnownColumn): Table {
  const table: Table = { columns: [], rows: [], problems: [] };
  const add = (parsed: Parsed, unit: string, number: number): void => {
    const where = `${path}, ${unit} ${number}`;
    if ('fault' in parsed) {
      table.problems.push(error(where, `This line is not valid JSON (${parsed.fault}).`));
    } else if (isJsonObject(parsed.value)) {
      const cells = Object.entries(parsed.value).map(([name, value]) => [name.trim(), value]);
      table.rows.push({ number, where, cells: Object.fromEntries(cells) });
    } else {
      table.problems.push(error(where, `This ${unit} is not an object with named fields.`));
    }
  };

  const records = lineRecords(text);
  if (records) {
    for (const { line, record } of records) add(parse(record), 'line', line);
  } else {
    rowsOf(parseJson(text), isKnownColumn).forEach((value, at) => add({ value }, 'item', at + 1));
  }
  table.columns = [...new Set(table.rows.flatMap(({ cells }) => Object.keys(cells)))];
  return table;
}

/** The records of JSON Lines, or of indented objects one after another; nothing for one value. */
function lineRecords(text: string): { line: number; record: string }[] | undefined {
  const lines = text.replaceAll('\ufeff', '').split(/\r*\n|\r/);
  const content = lines.filter((line) => line.trim() && !/^\s*(#|\/\/)/.test(line));
  const isIndented = content[0]?.trim() === '{';
  if (content[0]?.trim().startsWith('[') || content.length === 1 || 'value' in parse(text)) return;
  if (isIndented && content.filter((line) => line.trimEnd() === '{').length < 2) return;

  const records: { line: number; record: string }[] = [];
  lines.forEach((line, at) => {
    if (/^\s*(#|\/\/|$)/.test(line)) return;
    const open = records.at(-1);
    if (isIndented && open && !line.startsWith('{')) open.record += `\n${line}`;
    else records.push({ line: at + 1, record: line });
  });
  return records.map(({ line, record }) => ({ line, record: record.replace(/,\s*$/, '') }));
}

/** Finds the rows in a list, a wrapped list, a map from ids, or a data frame's map of columns. */
function rowsOf(value: unknown, isKnownColumn: IsKnownColumn): unknown[] {
  if (Array.isArray(value)) return value;
  if (!isJsonObject(value)) return [value];
  const entries = Object.entries(value);
  const knownCount = (row: unknown): number =>
    isJsonObject(row) ? Object.keys(row).filter(isKnownColumn).length : 0;

  const lists = entries.flatMap(([, inner]) =>
    Array.isArray(inner) && inner.some(isJsonObject) ? [inner] : [],
  );
  const best = Math.max(0, ...lists.map((list) => knownCount(list.find(isJsonObject))));
  if (lists.length && best >= knownCount(value)) {
    // Lists such as `train` and `test` are all rows; one of videos beside them is not.
    return lists.filter((list) => knownCount(list.find(isJsonObject)) >= Math.min(best, 3)).flat();
  }

  if (!entries.length || !entries.every(([, inner]) => inner && typeof inner === 'object')) {
    return entries.length ? [value] : [];
  }
  if (knownCount(value) >= 2) {
    const columns = entries as [string, JsonObject][];
    return Object.keys(columns[0]![1]).map((row) =>
      Object.fromEntries(columns.map(([name, cells]) => [name, cells[row]])),
    );
  }
  return entries.map(([id, row]) => (isJsonObject(row) ? { id, ...row } : row));
}
