import type { FileMetaData } from 'hyparquet';
import { parquetHeader } from 'hyparquet/src/column.js';
import { requireWithin } from '../limits';

/** Checks the limits on each page's own header, since the decoder goes by those and not the footer. */
export function checkParquetSize(file: ArrayBuffer, { num_rows, row_groups }: FileMetaData): void {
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
