import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { fetchWithAllowance } from '../../../src/pack/remote/hosted-request';
import { openRemote } from '../../../src/pack/remote/open-remote';
import { shelfInMemory } from '../../support/archives';
import { openHostedPack } from '../../support/read-pack';

const FOLDER = 'https://packs.example/pack/';
const PIECES = ['/', '//', '\\', '..', '.', '%2e%2e', '%2f', 'https:', 'other.example', '@', '\t'];

async function asInStudy(fetch) {
  const hosted = await openHostedPack(FOLDER, { fetch });
  for (const { file } of hosted.pack.videos) {
    const opened = file.kind === 'found' && (await hosted.open(file.location));
    if (opened instanceof URL) await fetch(opened);
  }
}

async function asInRun(fetch) {
  const access = { fetch, shelf: shelfInMemory(), hub: {}, releases: [], agree: async () => true };
  const downloads = await openRemote([FOLDER], access);
  await downloads.fetch(
    downloads.members.map(({ path }) => path),
    access,
  );
}

test('whatever a hosted pack names, nothing outside its folder is asked for', async () => {
  const path = fc.array(fc.constantFrom(...PIECES), { maxLength: 6 }).map((all) => all.join(''));
  await fc.assert(
    fc.asyncProperty(path, fc.boolean(), async (start, isListed) => {
      const characters = [{ name: 'Ann', portrait: `${start}a.jpg` }];
      const files = {
        'questions.json': [{ video: `${start}v.mp4`, question: 'Why?', answer: 'So' }],
        'pack.json': { format: 1, series: [{ id: 's', episodes: [], characters }] },
        'files.json': isListed && ['questions.json', `${start}v.mp4`, `${start}v.vtt`],
      };
      const asked = [];
      const fetch = async (url) => {
        asked.push(String(url));
        const found = files[String(url).slice(FOLDER.length)];
        const status = found || /\.(mp4|vtt|jpg)$/.test(url) ? 200 : 404;
        return new Response(JSON.stringify(found ?? 'bytes'), { status });
      };
      const isOutside = (error) => expect(error.message).toContain('outside the pack');
      await asInStudy(fetch).catch(isOutside);
      await asInRun(fetch).catch(isOutside);
      expect(asked.filter((url) => !url.startsWith(FOLDER))).toEqual([]);
    }),
    { seed: 9, numRuns: 60 },
  );
});

test('a link’s downloads stop at the allowance, together, until the person agrees', async () => {
  let pulled = 0;
  const body = () =>
    new ReadableStream({
      pull: (next) => (++pulled > 100 ? next.close() : next.enqueue(new Uint8Array(10))),
    });
  let agree;
  const ask = vi.fn(() => new Promise((resolve) => (agree = resolve)));
  const headers = { 'Content-Length': '1' };
  const fetch = fetchWithAllowance(async () => new Response(body(), { headers }), ask, 50);

  const blobs = Promise.all(['a', 'b'].map(async (name) => (await fetch(FOLDER + name)).blob()));
  await vi.waitFor(() => expect(ask).toHaveBeenCalled());
  await new Promise((resolve) => setTimeout(resolve, 20));
  expect(pulled).toBeLessThan(15);
  agree();
  expect((await blobs).reduce((sum, { size }) => sum + size, 0)).toBe(1000);
  expect(ask.mock.calls).toEqual([['packs.example']]);
});
