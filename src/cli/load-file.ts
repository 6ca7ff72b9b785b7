import { readFile, stat } from 'node:fs/promises';
import { requireWithin, type LimitName } from '../pack/limits';
import { fileCause, UsageError } from './errors';

/** A file that was named on the command line. One past the limit is refused, and never read. */
export async function loadFile(path: string, limit: LimitName = 'textBytes'): Promise<Buffer> {
  try {
    requireWithin(limit, (await stat(path)).size);
    return await readFile(path);
  } catch (cause) {
    throw new UsageError(`${path} cannot be read: ${fileCause(cause)}.`, { cause });
  }
}
