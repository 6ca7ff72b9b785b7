import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { shortHash } from './cache';
import { json } from './pack-files';

export const ROOT = resolve(import.meta.dirname, '../..');
export const SAMPLE_FOLDER = join(ROOT, 'public/sample');

/** What tells the page which files to fetch and whether it holds them already, by path from the root. */
export function editionFiles(): Record<string, string> {
  const names = readdirSync(SAMPLE_FOLDER)
    .filter((name) => !name.startsWith('.'))
    .sort();
  const contents = names.map((name) => readFileSync(join(SAMPLE_FOLDER, name)));
  const bytes = contents.reduce((sum, { length }) => sum + length, 0);
  return {
    'public/sample-files.json': json(names),
    'src/ui/packs/sample-edition.json': json({ hash: shortHash([...names, ...contents]), bytes }),
  };
}
