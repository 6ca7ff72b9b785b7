import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { newFolder, root } from './command';
import { NO_BROWSER, serve } from './packs';

test("release 0.1's store answers the same run without a request", async () => {
  // A reply's key names the server's address.
  const { server, textRun } = await serve({ port: 24051 });
  const folder = newFolder({}, NO_BROWSER);
  const released = join(root, 'tests/fixtures/formats/release-0.1');
  cpSync(join(released, 'store'), folder.path('store'), { recursive: true });
  cpSync(join(released, 'mapped-pack.zip'), folder.path('pack/mapped-pack.zip'));

  expect((await folder.run(`${textRun} --store store`)).code).toBe(0);
  expect(server.requests).toEqual([]);
  expect(folder.report().counts).toMatchObject({ answered: 6, correct: 1 });
  expect(folder.predictions().at(-1).raw_response).toBe('A test reply');
});
