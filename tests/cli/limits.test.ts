import { truncateSync } from 'node:fs';
import { expect, test } from 'vitest';
import { newFolder } from './command';

const TABLE = 'video,question,answer\nv,Who?,Ann\n';

test('input past a limit ends the command with code 2, and names the file, the limit and a remedy', async () => {
  const deep = `deep/${'in/'.repeat(40)}q.csv`;
  const folder = newFolder({ 'q.csv': TABLE, [deep]: TABLE, 'huge.csv': '', 'run.json': '' });
  // Sparse, so they take no room.
  truncateSync(folder.path('huge.csv'), 600 * 2 ** 20);
  truncateSync(folder.path('run.json'), 3 * 2 ** 30);
  const refusals = {
    'run huge.csv --model baseline/random --out out':
      /huge.csv: .*256 MB, the limit for a table\. Split/,
    'score q.csv --predictions huge.csv --out out':
      /huge.csv .*500 MB, the limit for a text file\. Check/,
    'compare run.json run.json': /run.json .*2 GB, the limit for a run file\. Run/,
    'inspect deep': /deep .*32 levels of folders, the limit for a path\. Move/,
  };
  for (const [command, message] of Object.entries(refusals)) {
    expect(await folder.run(command)).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(message),
    });
  }
});
