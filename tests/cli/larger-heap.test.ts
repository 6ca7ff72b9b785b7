import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { newFolder, root } from './command';

const SMALL_HEAP = { NODE_OPTIONS: `--import=${new URL('small-heap.js', import.meta.url)}` };

test.each([
  ['compare whole whole/report.json --json', 0],
  ['merge shard-1 shard-2 --out merged', 0],
  ['merge shard-1 missing --out merged', 2],
])('%s is repeated once with a larger heap, and ends the same', async (command, code) => {
  const [plain, repeated] = await Promise.all(
    [{}, SMALL_HEAP].map((environment) => {
      const folder = newFolder({}, environment);
      cpSync(join(root, 'tests/fixtures/reports/release-0.1'), folder.path('.'), {
        recursive: true,
      });
      return folder.run(command);
    }),
  );
  expect(repeated.stderr.match(/^Node flags.*/gm)).toEqual([
    'Node flags: []',
    expect.stringContaining('--max-old-space-size='),
  ]);
  expect([plain.code, repeated.code], plain.stderr).toEqual([code, code]);
  expect(repeated.stdout).toBe(plain.stdout);
});
