import { createReadStream } from 'node:fs';
import { rm, stat, statfs } from 'node:fs/promises';
import { join } from 'node:path';
import { FetchFailure } from '../../../pack/remote/hosted-request';
import type { Shelf } from '../../../pack/remote/types';
import { cacheFolder } from '../cache-folder';
import { fileCause } from '../errors';
import { writeWhole } from './write-whole';

export const downloadFolder = (): string => join(cacheFolder(), 'packs');

export const downloadPath = (key: string): string => join(downloadFolder(), key);

/** Where the system does not say, there is taken to be room. */
export const freeBytes = (): Promise<number> =>
  statfs(downloadFolder()).then(
    ({ bavail, bsize }) => bavail * bsize || Infinity,
    () => Infinity,
  );

/** One file for each thing fetched, so that processes share the folder. */
export const diskShelf: Shelf = {
  async get(key) {
    const path = downloadPath(key);
    const found = await stat(path).catch(() => undefined);
    return (
      found && {
        size: found.size,
        between: (start, end) =>
          start < end ? createReadStream(path, { start, end: end - 1 }) : [],
      }
    );
  },
  put: (key, content) =>
    writeWhole(downloadPath(key), { chunks: content }).catch((cause: NodeJS.ErrnoException) => {
      if (!cause.syscall) throw cause;
      throw new FetchFailure(
        `${downloadFolder()} cannot be written: ${fileCause(cause)}. THROUGHLINE_CACHE names another folder.`,
        { cause },
      );
    }),
  remove: (key) => rm(downloadPath(key), { force: true }),
};
