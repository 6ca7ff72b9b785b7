import { createHash } from 'node:crypto';
import { mkdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';

/** A folder that outlives a build, for Python, voice models, recordings and stills. */
export function cacheFolder(name: string): string {
  const root = process.env.THROUGHLINE_SAMPLE_CACHE || join(homedir(), '.cache/throughline-sample');
  mkdirSync(join(root, name), { recursive: true });
  return join(root, name);
}

export const shortHash = (parts: (string | Uint8Array)[]): string =>
  parts
    .reduce((hash, part) => hash.update(part), createHash('sha256'))
    .digest('hex')
    .slice(0, 8);
