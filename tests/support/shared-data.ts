import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';

const root =
  process.env.THROUGHLINE_TEST_DATA ?? resolve(import.meta.dirname, '../../../shared/data');

/** Public test files are kept outside the repository, under their own licences. */
export const hasSharedData = existsSync(root);

if (!hasSharedData) {
  if (process.env.THROUGHLINE_REQUIRE_TEST_DATA) throw new Error(`No test data at ${root}`);
  console.warn(`Skipping tests that need the public test files: nothing at ${root}`);
}

export const sharedData = (...parts: string[]) => join(root, ...parts);
