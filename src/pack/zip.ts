import type { FileEntry } from '@zip.js/zip.js/lib/zip-core-custom.js';
import { messageOf } from '../base/message-of';
import { partOf, type Bytes } from '../formats/bytes';
import { LimitError, requireExpansion, requireWithin } from '../formats/limits';
import { unpack } from '../formats/zip-entries';
import type { InputFile, PackFile } from './files';
import { error } from './problems';
import type { Problem } from './types';
import { dataStart, methodOf, totalsOf, zippedFiles } from './zip-directory';

/**
 * Reads the zip's directory and 30 bytes for each file, and unpacks nothing. Rejects with a
 * `LimitError` when the zip as a whole is past a limit.
 */
export async function listZip(input: InputFile, problems: Problem[]): Promise<PackFile[]> {
  const whole: Bytes = {
    size: input.size,
    async *between(start, end) {
      yield input.read(start, end);
    },
  };
  const totals = totalsOf(whole);
  const files = new Map<string, PackFile>();

  /** A zip that fills the input file, or is stored whole at an `offset` in it. */
  async function list(zip: Bytes, zipPath: string, offset: number, depth: number): Promise<void> {
    for (const zipped of await zippedFiles(zip, depth, totals)) {
      const { entry, name, kind } = zipped;
      const { compressedSize, uncompressedSize: size } = entry;
      const path = `${zipPath}/${name}`;
      try {
        const method = methodOf(zipped);
        const start = await dataStart(zip, zipped.start);
        if (start + compressedSize > zip.size) throw new Error('the zip is cut short');
        if (method === 'stored' && size !== compressedSize)
          throw new Error('the zip gives two sizes for it');
        const zipEntry = { name, dataOffset: offset + start, compressedSize, method };
        const location = { source: input.path, size, zipEntry };
        if (kind === 'zip') await list(partOf(zip, start, size), path, offset + start, depth + 1);
        else files.set(path, { path, kind, location, bytes: () => unpackText(entry) });
      } catch (thrown) {
        if (thrown instanceof LimitError) throw thrown;
        const message = `This file cannot be read from ${zipPath}: ${messageOf(thrown)}. Unzip it and add the folder.`;
        problems.push(error(path, message));
      }
    }
  }
  await list(whole, input.path, 0, 1);
  return [...files.values()];
}

async function unpackText(entry: FileEntry): Promise<Uint8Array> {
  requireWithin('textBytes', entry.uncompressedSize);
  requireExpansion('text', entry.compressedSize, entry.uncompressedSize);
  return unpack(entry);
}
