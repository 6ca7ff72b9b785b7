import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { newFolder, root } from './command';
import { NO_BROWSER } from './packs';

const NO_CONNECTIONS = {
  NODE_OPTIONS: `--import=${new URL('no-connections.js', import.meta.url)}`,
};

test("release 0.1's store answers the same run without a request", async () => {
  const folder = newFolder({}, { ...NO_BROWSER, ...NO_CONNECTIONS });
  const released = join(root, 'tests/fixtures/formats/release-0.1');
  cpSync(join(released, 'store'), folder.path('store'), { recursive: true });
  cpSync(join(released, 'mapped-pack.zip'), folder.path('pack/mapped-pack.zip'));
  // A reply's key names the server's address. Nothing listens there, since the port may be taken.
  const run =
    'run pack --model compatible/test-model --base-url http://127.0.0.1:24051/v1 --inputs none';

  expect((await folder.run(`${run} --out out --store store`)).code).toBe(0);
  expect(folder.report().counts).toMatchObject({ answered: 6, correct: 1 });
  expect(folder.predictions().at(-1).raw_response).toBe('A test reply');
  expect((await folder.run(`${run} --out other --store empty`)).code).toBe(99);
});
