import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { readBytes } from '../../src/formats/bytes';
import { nodeFetch } from '../../src/hosts/node/node-fetch';
import { HUB } from '../../src/pack/remote/address';
import { openRemote, type Opening } from '../../src/pack/remote/open-remote';
import { webBytes } from '../../src/pack/remote/requests';
import { shelfInMemory } from '../support/archives';

const NAME = 'hf://datasets/Xenova/all-MiniLM-L6-v2';

/** A model's repository answers as a data set's does, at slightly other paths. */
const opening = (): Opening => ({
  fetch: (url, init) =>
    nodeFetch(
      String(url).replace('/api/datasets/', '/api/models/').replace('/datasets/', '/'),
      init,
    ),
  shelf: shelfInMemory(),
  hub: { endpoint: HUB },
  releases: [],
  agree: async () => false,
});

test('the Hub gives a commit, its list, its files and their ranges as the mock does', async () => {
  const access = opening();
  const downloads = await openRemote([NAME], access);
  const { origins, holders } = downloads.listing;
  expect(origins).toEqual([{ address: NAME, revision: expect.stringMatching(/^[\da-f]{40}$/) }]);

  const file = holders.find(({ path }) => path.endsWith('/tokenizer.json'))!.parts[0]!;
  const whole = await readBytes((await access.shelf.get(downloads.keyOf(file.path)))!);
  const asGitNamesIt = createHash('sha1').update(`blob ${file.size}\0`).update(whole);
  expect(asGitNamesIt.digest('hex')).toBe(file.version);

  // Large files are the ones that the Hub redirects to another host.
  const url = file.url.replace('tokenizer.json', 'onnx/model_quantized.onnx');
  const large = webBytes({ ...file, url, size: 22_972_370 }, access, { onlyRanges: true });
  const [first, second] = [
    await readBytes(large, 1e7, 1e7 + 200),
    await readBytes(large, 1e7 + 100, 1e7 + 200),
  ];
  expect([first.length, first.slice(100)]).toEqual([200, second]);

  await expect(openRemote([`${NAME}@no-such-branch`], opening())).rejects.toThrow(
    /no such revision|status 404/,
  );
  await expect(openRemote([`${NAME}/no-such-folder`], opening())).rejects.toThrow('holds no table');
});
