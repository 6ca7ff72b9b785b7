import { parquetMetadata, parquetReadObjects, parquetSchema, toJson } from 'hyparquet';
import { compressors } from 'hyparquet-compressors';
import type { Table } from './types';

export async function readParquet(path: string, bytes: Uint8Array): Promise<Table> {
  // A Node buffer's `slice` would share its pool, and the reader takes the whole of what it gets.
  const file = new Uint8Array(bytes).buffer;
  const metadata = parquetMetadata(file);
  const records = await parquetReadObjects({ file, metadata, compressors });
  return {
    columns: parquetSchema(metadata).children.map(({ element }) => element.name),
    rows: records.map((record, at) => ({
      number: at + 1,
      where: `${path}, row ${at + 1}`,
      cells: Object.fromEntries(
        Object.entries(record).map(([name, value]) => [name, plainValue(value)]),
      ),
    })),
    problems: [],
  };
}

/** A 64-bit id would lose its last digits as a number. */
const plainValue = (value: unknown): unknown =>
  typeof value === 'bigint' && !Number.isSafeInteger(Number(value)) ? String(value) : toJson(value);
