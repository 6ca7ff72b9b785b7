import { sum } from '../../../base/averages';
import { ownersIn, tablesOf, untyped, type Database, type TableName } from './database';
import { STUDIO_OWNER } from './draft-store';
import { pageBytes, pageIdsOf } from './pages';

const USE_OF = {
  packs: 'packs',
  files: 'packs',
  probes: 'packs',
  runs: 'runs',
  answers: 'runs',
  metrics: 'runs',
  errorLabels: 'runs',
  attempts: 'runs',
  experiments: 'runs',
  replies: 'replies',
  frameIndexes: 'indexes',
  transcripts: 'transcripts',
  studies: 'studies',
  returns: 'studies',
  sittings: 'studies',
  ratings: 'studies',
  drafts: 'projects',
  lessons: 'lessons',
  adapters: 'adapters',
} as const satisfies Record<TableName, string>;

export type Use = (typeof USE_OF)[TableName];

/** Where a studio project keeps records too, though it has no pack and no run. */
const SHARED_WITH_STUDIO: TableName[] = ['files', 'probes'];

/** `count` is of the things that a person would count, such as runs and not their answers. */
export async function spaceUsed(
  database: Database,
  use: Use,
): Promise<{ count: number; bytes: number }> {
  const tables = tablesOf(database).filter((table) => USE_OF[table] === use);
  const sizes = await Promise.all(tables.map((table) => tableSize(database, table)));
  let bytes = sum(sizes.map((size) => size.bytes));
  if (use === 'packs' || use === 'projects') {
    const studio = IDBKeyRange.bound([STUDIO_OWNER], [`${STUDIO_OWNER}\uffff`]);
    for (const table of SHARED_WITH_STUDIO) {
      bytes += (use === 'packs' ? -1 : 1) * (await tableSize(database, table, studio)).bytes;
    }
  }
  if (use === 'packs' || use === 'runs') {
    // A page that a run shares with a pack counts as the pack's.
    const ofPacks = new Set(
      (await database.getAll('packs')).flatMap(({ pack }) => pageIdsOf(pack)),
    );
    const pages = await database.getAllKeys('pages');
    bytes += sum(pages.filter((id) => ofPacks.has(id) === (use === 'packs')).map(pageBytes));
  }
  const count =
    use === 'projects'
      ? (await ownersIn(database, 'drafts')).length
      : sizes[Math.max(0, tables.indexOf(use as TableName))]!.records;
  return { count, bytes: Math.max(0, bytes) };
}

/** With the owners of records that an interrupted restore left, and without the studio's. */
export async function ownersFor(database: Database, tables: TableName[]): Promise<string[]> {
  const ids = await Promise.all(tables.map((table) => ownersIn(database, table)));
  return [...new Set(ids.flat())].filter((id) => !id.startsWith(STUDIO_OWNER));
}

/** Reading stops at either limit, and the records that were read stand for the rest. */
const SAMPLE = { records: 60, bytes: 20e6 };

/** These hold blobs, whose sizes vary too much to sample, and cost nothing to read. */
const READ_WHOLE: TableName[] = ['files', 'sittings'];

/** An estimate, before the browser's own compression. Its time barely grows with the table. */
async function tableSize(
  database: Database,
  table: TableName,
  range: IDBKeyRange | null = null,
): Promise<{ records: number; bytes: number }> {
  const { store } = untyped(database).transaction(table);
  const records = await store.count(range);
  if (READ_WHOLE.includes(table)) return { records, bytes: bytesOf(await store.getAll(range)) };

  const step = Math.ceil(records / SAMPLE.records);
  let [read, bytes] = [0, 0];
  let cursor = await store.openCursor(range);
  while (cursor && bytes < SAMPLE.bytes) {
    bytes += bytesOf(cursor.key) + bytesOf(cursor.value);
    read++;
    cursor = await cursor.advance(step);
  }
  return { records, bytes: read && Math.round((bytes / read) * records) };
}

function bytesOf(value: unknown): number {
  if (typeof value === 'string') return value.length;
  if (typeof value !== 'object' || value === null) return 8;
  if (value instanceof Blob) return value.size;
  if (ArrayBuffer.isView(value) || value instanceof ArrayBuffer) return value.byteLength;
  let bytes = 0;
  if (Array.isArray(value)) for (const item of value) bytes += bytesOf(item);
  else for (const [name, field] of Object.entries(value)) bytes += name.length + bytesOf(field);
  return bytes;
}
