import { readFile, stat } from 'node:fs/promises';
import { requireWithin, type LimitName } from '../../formats/limits';
import { cannotBe } from './errors';

/** A file past the limit is refused, and never read. */
export async function readWithin(path: string, limit: LimitName): Promise<Buffer<ArrayBuffer>> {
  requireWithin(limit, (await stat(path)).size);
  return readFile(path);
}

/** A file that was named on the command line. */
export const loadFile = (path: string, limit: LimitName = 'textBytes'): Promise<Buffer> =>
  readWithin(path, limit).catch(cannotBe('read', path));
