import { readFile, stat } from 'node:fs/promises';
import { requireWithin, type LimitName } from '../../formats/limits';
import { fileCause, UsageError } from './errors';

/** A file past the limit is refused, and never read. */
export async function readWithin(path: string, limit: LimitName): Promise<Buffer<ArrayBuffer>> {
  requireWithin(limit, (await stat(path)).size);
  return readFile(path);
}

/** A file that was named on the command line. */
export function loadFile(path: string, limit: LimitName = 'textBytes'): Promise<Buffer> {
  return readWithin(path, limit).catch((cause) => {
    throw new UsageError(`${path} cannot be read: ${fileCause(cause)}.`, { cause });
  });
}
