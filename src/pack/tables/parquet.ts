import {
  parquetMetadata,
  parquetReadObjects,
  parquetSchema,
  toJson,
  type FileMetaData,
} from 'hyparquet';
import { compressors, decompressZstd } from 'hyparquet-compressors';
import { parquetHeader } from 'hyparquet/src/column.js';
import { messageOf } from '../../base/message-of';
import { isJsonObject } from '../../formats/json';
import { LimitError, requireWithin } from '../../formats/limits';
import type { Table } from './types';

export async function readParquet(path: string, bytes: Uint8Array): Promise<Table> {
  // A Node buffer's `slice` would share its pool, and the reader takes the whole of what it gets.
  const file = new Uint8Array(bytes).buffer;
  if (String.fromCharCode(...bytes.subarray(-4)) !== 'PAR1') {
    throw new Error('it is cut short. Download or copy it again');
  }
  try {
    return await decode(path, file);
  } catch (cause) {
    if (cause instanceof LimitError) throw cause;
    throw new Error(`it is damaged (${messageOf(cause)}). Download or copy it again`, { cause });
  }
}

/** Left to itself, this one would unpack past the size that a page declares. */
const ZSTD = (input: Uint8Array, length: number): Uint8Array =>
  decompressZstd(input, new Uint8Array(length));

async function decode(path: string, file: ArrayBuffer): Promise<Table> {
  const metadata = parquetMetadata(file);
  checkParquetSize(file, metadata);
  const records = await parquetReadObjects({
    file,
    metadata,
    compressors: { ...compressors, ZSTD },
  });
  // A dictionary stores a repeated text once.
  requireWithin('unpackedTableBytes', charactersIn(records));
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

function charactersIn(value: unknown): number {
  if (typeof value === 'string') return value.length;
  if (typeof value !== 'object' || !value) return 0;
  if (ArrayBuffer.isView(value)) return value.byteLength;
  return Object.values(value).reduce<number>((sum, inner) => sum + charactersIn(inner), 0);
}

function plainValue(value: unknown): unknown {
  // A 64-bit id would lose its last digits as a number.
  if (typeof value === 'bigint' && !Number.isSafeInteger(Number(value))) return String(value);
  // Hugging Face stores a video or picture as its bytes and path, and the bytes are not text.
  if (isJsonObject(value) && 'bytes' in value && 'path' in value) return value.path;
  return toJson(value);
}

/** Checks the limits on each page's own header, since the decoder goes by those and not the footer. */
function checkParquetSize(file: ArrayBuffer, { num_rows, row_groups }: FileMetaData): void {
  const rows = row_groups.reduce((sum, group) => sum + Math.abs(Number(group.num_rows)), 0);
  requireWithin('tableRows', Math.max(rows, Number(num_rows)));
  let [bytes, cells] = [0, 0];
  for (const { meta_data: chunk } of row_groups.flatMap(({ columns }) => columns)) {
    if (!chunk) continue;
    const start = Number(chunk.dictionary_page_offset || chunk.data_page_offset);
    const length = Math.min(Number(chunk.total_compressed_size), file.byteLength - start);
    const reader = { view: new DataView(file, start, length), offset: 0 };
    while (reader.offset < length - 1) {
      const page = parquetHeader(reader);
      const values =
        (page.data_page_header ?? page.data_page_header_v2 ?? page.dictionary_page_header)
          ?.num_values ?? 0;
      const sizes = [page.compressed_page_size, page.uncompressed_page_size, values];
      if (!sizes.every((size) => size >= 0)) throw new Error('a page has no size');
      requireWithin('unpackedTableBytes', (bytes += page.uncompressed_page_size));
      requireWithin('tableCells', (cells += values));
      reader.offset += page.compressed_page_size;
    }
  }
}
