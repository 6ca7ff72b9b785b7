import {
  Uint8ArrayReader,
  Uint8ArrayWriter,
  ZipReader,
  type FileEntry,
} from '@zip.js/zip.js/lib/zip-core-custom.js';
import { Decompress } from 'fzstd';
import { requireExpansion, requireWithin } from '../../formats/limits';
import { fileEntries, unpack } from '../../formats/zip-entries';

const ZSTANDARD = 93;

/** The files of a zip whose paths fit, one at a time. Of two with one path, the later counts. */
export async function* zippedTexts(bytes: Uint8Array, paths: RegExp): AsyncGenerator<string> {
  const options = { useWebWorkers: false, filenameValidation: 'tolerant' } as const;
  const all = await fileEntries(new ZipReader(new Uint8ArrayReader(bytes), options), 'packFiles');
  const wanted = all.filter(({ filename }) => paths.test(filename));
  const totalBytes = wanted.reduce((sum, { uncompressedSize }) => sum + uncompressedSize, 0);
  requireExpansion('zip', bytes.length, totalBytes);
  for (const entry of new Map(wanted.map((each) => [each.filename, each])).values()) {
    requireWithin('textBytes', entry.uncompressedSize);
    const read = entry.compressionMethod === ZSTANDARD ? unpackZstandard : unpack;
    yield new TextDecoder().decode(await read(entry));
  }
}

/** Never takes more memory than the entry declares. A long file is several frames. */
async function unpackZstandard(entry: FileEntry): Promise<Uint8Array> {
  const bytes = new Uint8Array(entry.uncompressedSize);
  let filled = 0;
  new Decompress((chunk) => {
    if (filled + chunk.length > bytes.length) throw new Error('it holds more than it declares');
    bytes.set(chunk, filled);
    filled += chunk.length;
  }).push(await entry.getData(new Uint8ArrayWriter(), { passThrough: true }), true);
  return bytes;
}
