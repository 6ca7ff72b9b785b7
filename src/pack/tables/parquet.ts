import { parquetMetadata, parquetReadObjects, parquetSchema, toJson } from 'hyparquet';
import { compressors } from 'hyparquet-compressors';
import { isJsonObject } from './json';
import type { Table } from './types';

export async function readParquet(path: string, bytes: Uint8Array): Promise<Table> {
  // A Node buffer's `slice` would share its pool, and the reader takes the whole of what it gets.
  const file = new Uint8Array(bytes).buffer;
  if (String.fromCharCode(...bytes.subarray(-4)) !== 'PAR1') {
    throw new Error('it is cut short. Download or copy it again');
  }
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

function plainValue(value: unknown): unknown {
  // A 64-bit id would lose its last digits as a number.
  if (typeof value === 'bigint' && !Number.isSafeInteger(Number(value))) return String(value);
  // Hugging Face stores a video or picture as its bytes and path, and the bytes are not text.
  if (isJsonObject(value) && 'bytes' in value && 'path' in value) return value.path;
  return toJson(value);
}
