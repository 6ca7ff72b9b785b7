import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { file } from './packs';

const FOLDER = join(import.meta.dirname, '../../fixtures/small-sample');

/** The first edition of the sample: one silent data video and 16 questions, with no split. */
export const SMALL_SAMPLE = readdirSync(FOLDER).map((name) =>
  file(name, readFileSync(join(FOLDER, name))),
);

/** What a host of the page has at this path if these files are its sample. */
export function sampleFile(sample: typeof SMALL_SAMPLE, path: string) {
  if (path === 'sample-files.json') return JSON.stringify(sample.map(({ name }) => name));
  return sample.find(({ name }) => path === `sample/${name}`)?.buffer;
}
