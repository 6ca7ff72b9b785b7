import type { FileEntry, ZipReader } from '@zip.js/zip.js/lib/zip-core-custom.js';
import { messageOf } from '../base/message-of';
import { requireWithin, type LimitName } from './limits';

/** A zip's files. The listing stops as soon as there are more of them than the limit. */
export async function fileEntries(
  reader: ZipReader<unknown>,
  limit: LimitName,
  counted = { entries: 0 },
): Promise<FileEntry[]> {
  const entries: FileEntry[] = [];
  for await (const entry of reader.getEntriesGenerator()) {
    requireWithin(limit, ++counted.entries);
    if (!entry.directory) entries.push(entry);
  }
  return entries;
}

/** Never takes more memory than the entry declares, whatever it really holds. */
export async function unpack(entry: FileEntry, checkCrc32 = true): Promise<Uint8Array> {
  const bytes = new Uint8Array(entry.uncompressedSize);
  let filled = 0;
  const write = (chunk: Uint8Array): void => {
    if (filled + chunk.length > bytes.length) throw new Error('it holds more than it declares');
    bytes.set(chunk, filled);
    filled += chunk.length;
  };
  try {
    await entry.getData(new WritableStream({ write }), { checkCrc32 });
    return bytes;
  } catch (cause) {
    throw new Error(`its zip is damaged (${messageOf(cause)})`, { cause });
  }
}
