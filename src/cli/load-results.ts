import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import type { RunResults } from '../evaluation/types';
import { requireWithin } from '../formats/limits';
import { isAsWritten, LONG_FILE_BYTES, type SavedBytes } from '../formats/saved-json';
import { codeOf, fileCause, UsageError } from '../hosts/node/errors';
import { loadFile } from '../hosts/node/load-file';
import { isReportFile, readFolder } from '../reports/read-folder';
import { readRunFile, ResultsError, type Keep } from '../reports/run-file';

/** The run in an output folder or a run file. */
export async function loadResults(path: string, keep?: Keep): Promise<RunResults> {
  try {
    const isFolder = (await stat(path)).isDirectory();
    if (!isFolder && !isReportFile(basename(path)))
      return await readRunFile(path, await bytesOf(path), keep);
    const folder = isFolder ? path.replace(/(?<=.)[/\\]+$/, '') : dirname(path);
    return await readFolder(
      folder,
      (name) =>
        bytesOf(join(folder, name)).catch((error) =>
          codeOf(error.cause) === 'ENOENT' ? undefined : Promise.reject(error),
        ),
      keep,
    );
  } catch (error) {
    if (error instanceof ResultsError) throw new UsageError(error.message);
    throw codeOf(error) ? new UsageError(`${path} cannot be read: ${fileCause(error)}.`) : error;
  }
}

/** A long file is read as it is needed. Anything else, and any fault, is left to `loadFile`. */
async function bytesOf(path: string): Promise<SavedBytes> {
  const isLong = async (): Promise<boolean> => {
    const { size } = await stat(path);
    requireWithin('runFileBytes', size);
    return size >= LONG_FILE_BYTES && isAsWritten(await buffer(createReadStream(path, { end: 1 })));
  };
  if (!(await isLong().catch(() => false))) return loadFile(path, 'runFileBytes');
  return {
    [Symbol.asyncIterator]: () =>
      createReadStream(path, { highWaterMark: 2 ** 19 })[Symbol.asyncIterator](),
  };
}
