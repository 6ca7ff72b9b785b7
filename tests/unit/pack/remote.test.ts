import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { inMemory, readBytes } from '../../../src/formats/bytes';
import { hubAddress, linkableAddress, webAddressOf } from '../../../src/pack/remote/address';
import { archiveOf } from '../../../src/pack/remote/archives';
import { FetchFailure } from '../../../src/pack/remote/hosted-request';
import { openRemote, type Opening } from '../../../src/pack/remote/open-remote';
import { TokenNeeded } from '../../../src/pack/remote/requests';
import { tarMembers } from '../../../src/pack/remote/tar-members';
import { cutInto, shelfInMemory, splitZipOf, tarOf } from '../../support/archives';
import { startHub, type DataSet } from '../../support/hub-server';
import { bytesOf, zipOf, type Files } from '../../support/pack-files';

const NAME = 'hf://datasets/lab/set';
const TABLE = 'video,question,answer\nv0,Why?,So\n';

/** Bytes that do not pack, and differ by seed. */
function noise(seed: number, size = 3000) {
  let state = seed + 1;
  return Uint8Array.from({ length: size }, () => (state = (state * 48271) % 2147483647) & 255);
}
const videos = (count: number, from = 0) =>
  Object.fromEntries(
    Array.from({ length: count }, (_, at) => [`v${from + at}.mp4`, noise(from + at)]),
  );

async function setUp(files: Files = {}, more: Partial<DataSet> = {}) {
  const hub = await startHub({
    'lab/set': { files, ...more },
    'old/set': { files: {}, movedTo: 'lab/set' },
  });
  onTestFinished(hub.close);
  const agree = vi.fn(async () => true);
  const access: Opening = {
    fetch,
    shelf: shelfInMemory(),
    hub: { endpoint: hub.url },
    releases: [],
    agree,
  };
  async function open(address = NAME, changes: Partial<Opening> = {}) {
    const opening = { ...access, ...changes };
    const downloads = await openRemote([address], opening);
    const { problems } = downloads.listing;
    const paths = downloads.members.map(({ path }) => path);
    const pathOf = (name: string) => paths.find((path) => `/${path}`.endsWith(`/${name}`))!;
    async function get(name: string, signal?: AbortSignal) {
      await downloads.fetch([pathOf(name)], { ...opening, signal });
      return readBytes((await access.shelf.get(downloads.keyOf(pathOf(name))))!);
    }
    return { downloads, problems, paths, pathOf, get };
  }
  return { hub, agree, open, shelf: access.shelf };
}

const ARCHIVES: Record<string, () => Promise<Files>> = {
  'a zip': async () => ({ 'v.zip': await zipOf(videos(100)) }),
  'a zip64': async () => ({ 'v.zip': await zipOf(videos(100), { zip64: true, level: 0 }) }),
  'several zips': async () => ({
    'a.zip': await zipOf(videos(50)),
    'b.zip': await zipOf(videos(50, 50)),
  }),
  'a zip in a zip': async () => ({
    'v.zip': await zipOf({ 'in.zip': await zipOf(videos(100)) }, { level: 0 }),
  }),
  'a zip on several disks': () => splitZipOf(videos(100)),
  'a zip cut in parts': async () =>
    cutInto(await zipOf(videos(100)), ['v.zip.001', 'v.zip.002', 'v.zip.003']),
  'a tar cut in parts': async () =>
    cutInto(tarOf(videos(100)), ['v.tar.part.aa', 'v.tar.part.ab', 'v.tar.part.ac']),
  'loose files': async () => videos(100),
};

test.each(Object.keys(ARCHIVES))('three videos of %s come alone, and once', async (kind) => {
  const { hub, agree, open } = await setUp({ 'q.csv': TABLE, ...(await ARCHIVES[kind]!()) });
  const { downloads, problems, paths, pathOf, get } = await open();
  expect([problems, paths.length]).toEqual([[], 101]);
  if (!/tar|zip64|disks/.test(kind)) expect(hub.sentBytes).toBeLessThan(20_000);

  hub.sentBytes = 0;
  const wanted = [0, 33, 99];
  for (const at of wanted) expect(await get(`v${at}.mp4`)).toEqual(noise(at));
  expect(hub.sentBytes).toBe(downloads.bytesFor(wanted.map((at) => pathOf(`v${at}.mp4`))));
  expect(hub.sentBytes).toBeLessThan(10_000);
  expect(agree).not.toHaveBeenCalled();

  hub.requests.length = 0;
  expect(await (await open(`${NAME}@${hub.head('lab/set')}`)).get('v33.mp4')).toEqual(noise(33));
  expect(hub.requests).toEqual([]);
});

test('subtitles that lie side by side share a request', async () => {
  const subtitles = Object.fromEntries(
    Array.from({ length: 40 }, (_, at) => [`v${at}.srt`, `text ${at}`]),
  );
  const { hub, open } = await setUp({ 's.zip': await zipOf(subtitles), 't.tar': tarOf(subtitles) });
  const { get } = await open();
  expect(await get('s.zip/v39.srt')).toEqual(bytesOf('text 39'));
  expect(await get('t/v7.srt')).toEqual(bytesOf('text 7'));
  expect(hub.requests.filter(({ to }) => to === 'files').length).toBeLessThan(8);
});

describe('an archive that can only be read whole', () => {
  test.each(['tar.gz', 'zip'])('is fetched once its size is agreed to: %s', async (format) => {
    const long = `${'folder/'.repeat(20)}v9.mp4`;
    const files = { 'q.csv': TABLE, ...videos(3), [long]: noise(9) };
    const { hub, agree, open } = await setUp();
    hub.hosted[`v.${format}`] = format === 'zip' ? await zipOf(files) : gzipSync(tarOf(files));
    hub.ignoresRanges = true;
    const address = `${hub.filesUrl}/v.${format}`;

    const closed = await open(address, { agree: async () => false });
    expect(closed.paths).toEqual([]);
    expect(closed.problems[0]!.message).toMatch(/only be read whole, which is a download of 13 kB/);

    const { get } = await open(address);
    expect(agree.mock.calls).toEqual([
      [expect.objectContaining({ bytes: hub.hosted[`v.${format}`]!.length })],
    ]);
    hub.sentBytes = 0;
    expect(await get(long)).toEqual(noise(9));
    expect(await (await open(address)).get('v2.mp4')).toEqual(noise(2));
    expect([hub.sentBytes, agree.mock.calls.length]).toEqual([0, 1]);
  });

  test.each(['a stop', 'a full disk'])(
    'is not fetched twice for %s while unpacking',
    async (kind) => {
      const { hub, open, shelf } = await setUp();
      hub.hosted['v.tgz'] = gzipSync(tarOf({ 'a.mp4': noise(1, 200_000), ...videos(3) }));
      const stop = new AbortController();
      const put: typeof shelf.put = async (key, content) => {
        if (key.endsWith('.mp4') && kind === 'a full disk') throw new FetchFailure('No room');
        if (key.endsWith('.mp4')) stop.abort();
        return shelf.put(key, content);
      };
      const address = `${hub.filesUrl}/v.tgz`;
      await expect(
        open(address, { shelf: { ...shelf, put }, signal: stop.signal }),
      ).rejects.toThrow(/No room|abort/);
      const { get } = await open(address);
      expect([await get('a.mp4'), await get('v2.mp4')]).toEqual([noise(1, 200_000), noise(2)]);
      expect(hub.sentBytes).toBe(hub.hosted['v.tgz'].length);
    },
  );

  test('loses a damaged file, and is refused where its only checksum fails', async () => {
    const { hub, open } = await setUp();
    const [zip, tgz] = [await zipOf(videos(2), { level: 0 }), gzipSync(tarOf(videos(2)))];
    zip[1000] ^= 1;
    tgz[tgz.length - 6] ^= 1;
    Object.assign(hub, { ignoresRanges: true, hosted: { 'v.zip': zip, 'v.tgz': tgz } });
    expect(await open(`${hub.filesUrl}/v.zip`)).toMatchObject({
      paths: ['v.zip/v1.mp4'],
      problems: [{ severity: 'error', where: 'v.zip/v0.mp4' }],
    });
    expect(await open(`${hub.filesUrl}/v.tgz`)).toMatchObject({
      paths: [],
      problems: [{ severity: 'error', where: 'v.tgz' }],
    });
  });
});

describe('after a cut', () => {
  test('an outage is waited out, and said, where the host has answered before', async () => {
    const { hub, open } = await setUp({ 'v.zip': await zipOf(videos(3)) });
    const onStatus = vi.fn((text: string) => {
      if (text.includes('Trying again')) hub.interfere = undefined;
    });
    const { get } = await open(NAME, { onStatus });
    hub.interfere = () => ({ status: 0 });
    expect(await get('v1.mp4')).toEqual(noise(1));

    hub.interfere = () => ({ status: 0 });
    await expect(open('hf://datasets/lab/new')).rejects.toThrow(/could not be reached \(.+\)/);
  });

  test('the list of a tar goes on where it stopped', async () => {
    const { hub, open } = await setUp({ 'v.tar': tarOf(videos(70)) });
    const hops = () => hub.requests.filter(({ to }) => to === 'files').length;
    hub.interfere = () => (hops() > 60 ? { status: 404 } : undefined);
    await expect(open()).rejects.toThrow('404');
    Object.assign(hub, { interfere: undefined, requests: [] });
    const { paths, get } = await open();
    expect([paths, hops()]).toEqual([Object.keys(videos(70)).map((name) => `set/v/${name}`), 21]);
    expect(await get('v50.mp4')).toEqual(noise(50));
  });

  test('a download goes on where it stopped, also in another try', async () => {
    const { hub, open } = await setUp({ 'v.zip': await zipOf(videos(3)) });
    const { downloads, pathOf, get } = await open();
    hub.sentBytes = 0;
    const faults = [{ status: 429 }, { cutAfter: 1000 }, { hangAfter: 1000 }];
    hub.interfere = ({ to }) => (to === 'files' ? faults.shift() : undefined);
    const stop = new AbortController();
    let arrived = 0;
    const onBytes = (bytes: number) => (arrived += bytes) >= 2000 && stop.abort();
    await expect((await open(NAME, { onBytes })).get('v1.mp4', stop.signal)).rejects.toThrow(
      /abort/,
    );
    expect(await get('v1.mp4')).toEqual(noise(1));
    expect(hub.sentBytes).toBe(downloads.bytesFor([pathOf('v1.mp4')]));
  });

  test.each(['the Hub', 'a host'])(
    'a signature of %s that expires loses nothing',
    async (where) => {
      const files = { 'v.zip': await zipOf(videos(3)) };
      const { hub, open } = await setUp(files);
      hub.hosted = files;
      const address = () =>
        where === 'the Hub' ? NAME : `${hub.filesUrl}/v.zip?Signature=${hub.signature}`;
      const { downloads, pathOf, get } = await open(address());
      hub.sentBytes = 0;
      hub.interfere = ({ to }) => {
        if (to !== 'files') return undefined;
        hub.interfere = () => void (hub.signature = 'later');
        return { cutAfter: 1000 };
      };
      if (where === 'the Hub') await get('v1.mp4');
      else await expect(get('v1.mp4')).rejects.toThrow(/may have expired: open a new one/);
      const again = await open(address());
      expect(again.downloads.listing.origins).toEqual(downloads.listing.origins);
      expect(await again.get('v1.mp4')).toEqual(noise(1));
      expect(hub.sentBytes).toBeLessThan(downloads.bytesFor([pathOf('v1.mp4')]) + 1000);
    },
  );

  test.each([
    ['v.mp4', false, /has changed/],
    ['v.mp4', true, /connection .* broke/],
    ['v.zip', false, /has changed/],
    ['v.zip', true, /damaged, or has changed/],
  ])(
    'two versions of %s are never joined (no version stated: %s)',
    async (name, statesNoVersion, message) => {
      const { hub, open } = await setUp();
      const versionOf = async (seed: number) =>
        name === 'v.zip' ? zipOf({ 'v.mp4': noise(seed) }, { level: 0 }) : noise(seed);
      Object.assign(hub, { statesNoVersion, hosted: { [name]: await versionOf(1) } });
      const { get } = await open(`${hub.filesUrl}/${name}`);
      const changed = await versionOf(2);
      hub.interfere = () => {
        hub.interfere = () => void (hub.hosted[name] = changed);
        return { cutAfter: 1000 };
      };
      await expect(get('v.mp4')).rejects.toThrow(message);
      hub.hosted[name] = changed;
      expect(await (await open(`${hub.filesUrl}/${name}`)).get('v.mp4')).toEqual(noise(2));
    },
  );
});

test('a pack stays at its commit, and a later one fetches only what has changed', async () => {
  const { hub, open } = await setUp({ 'q.csv': TABLE, ...videos(2) });
  const first = await open();
  const revision = hub.head('lab/set');
  expect(first.downloads.listing.origins).toEqual([{ address: NAME, revision }]);
  await first.get('v0.mp4');
  hub.commit('lab/set', { 'q.csv': TABLE, 'v0.mp4': noise(0), 'v1.mp4': noise(7) });
  expect(await first.get('v1.mp4')).toEqual(noise(1));

  hub.sentBytes = 0;
  const second = await open();
  expect([await second.get('v0.mp4'), await second.get('v1.mp4')]).toEqual([noise(0), noise(7)]);
  expect(hub.sentBytes).toBe(3000);
});

test('a host that is busy for a moment has not lost its videos', async () => {
  const { hub, open } = await setUp();
  hub.hosted = { 'questions.csv': TABLE, 'v0.mp4': noise(0) };
  const faults = [{ status: 503 }];
  hub.interfere = ({ path }) => (path === '/v0.mp4' ? faults.shift() : undefined);
  expect((await open(`${hub.filesUrl}/questions.csv`)).paths).toEqual(['questions.csv', 'v0.mp4']);

  hub.hosted = { 'new/questions.csv': TABLE, 'new/v0.mp4': noise(0) };
  for (const status of [503, 0]) {
    hub.interfere = ({ path }) => (path === '/new/v0.mp4' ? { status } : undefined);
    await expect(open(`${hub.filesUrl}/new/questions.csv`)).rejects.toThrow(/later|not be reached/);
  }
});

test('a download link that names no file is known by its reply', async () => {
  const { hub, open } = await setUp();
  hub.hosted['files/7/content'] = await zipOf({ 'q.csv': TABLE, ...videos(1) });
  hub.headers = { 'Content-Disposition': 'attachment; filename="my set.zip"' };
  const { paths, get } = await open(`${hub.filesUrl}/files/7/content?download=1`);
  expect(paths).toEqual(['my set.zip/q.csv', 'my set.zip/v0.mp4']);
  expect(await get('v0.mp4')).toEqual(noise(0));
});

test('what was fetched opens with no connection', async () => {
  const { hub, open } = await setUp({ 'v.zip': await zipOf({ 'q.csv': TABLE, ...videos(2) }) });
  hub.hosted = { 'p/questions.csv': TABLE, 'p/videos/v0.mp4': noise(0), 'p/videos/v0.srt': '1' };
  const addresses = [NAME, `${hub.filesUrl}/p`, `${hub.filesUrl}/p/questions.csv`];
  for (const address of addresses) await (await open(address)).get('v0.mp4');
  hub.sentBytes = 0;
  for (const address of addresses) await open(address);
  expect(hub.sentBytes).toBe(0);
  hub.close();
  for (const address of addresses)
    expect(await (await open(address)).get('v0.mp4')).toEqual(noise(0));
});

test('a token goes to the Hub and nowhere else', async () => {
  const { hub, open } = await setUp({ 'v.zip': await zipOf(videos(2)) }, { token: 'hf_secret' });
  const withToken = (token: string) => ({ hub: { endpoint: hub.url, token } });
  await expect(open()).rejects.toThrow(TokenNeeded);
  await expect(open()).rejects.toThrow(`accepted its terms at ${hub.url}/datasets/lab/set`);
  await expect(open(NAME, withToken('hf_other'))).rejects.toThrow(
    'This token does not open lab/set',
  );
  await expect(open(NAME, withToken('hf_a\nb'))).rejects.toThrow(
    /^The token holds a space or an odd character\.$/,
  );

  const { downloads, get } = await open('hf://datasets/old/set', withToken('hf_secret'));
  expect(await get('v1.mp4')).toEqual(noise(1));
  hub.hosted['v.mp4'] = noise(0);
  await (await open(`${hub.filesUrl}/v.mp4`, withToken('hf_secret'))).get('v.mp4');
  expect(hub.requests.filter(({ to, authorization }) => to === 'files' && authorization)).toEqual(
    [],
  );
  expect(JSON.stringify(downloads.listing)).not.toContain('secret');
});

test('a path picks the tables, and borrows the videos if it has none', async () => {
  const { hub, open } = await setUp({
    ...{
      'a/q.csv': TABLE,
      'b/q.csv': TABLE,
      'b/v5.mp4': noise(5),
      'pack.json': '{}',
      'b/pack.json': '{}',
      'README.md': '',
    },
    'v.zip': await zipOf({ 'other.csv': TABLE, 'v0.mp4': noise(0) }),
  });
  const pathsAt = async (address: string, changes = {}) =>
    (await open(address, changes)).paths.sort();
  const borrowed = ['set/a/q.csv', 'set/b/v5.mp4', 'set/pack.json', 'set/v.zip/v0.mp4'];
  expect(await pathsAt(`${NAME}/a`)).toEqual(borrowed);
  expect(await pathsAt(`${hub.url}/datasets/lab/set/blob/main/a/q.csv`)).toEqual(borrowed);
  expect(await pathsAt(`${NAME}/b`)).toEqual(['set/b/pack.json', 'set/b/q.csv', 'set/b/v5.mp4']);

  hub.hosted['t.csv'] = TABLE;
  const source = { repository: 'lab/set', files: ['*/*.mp4'], alsoFrom: [`${hub.filesUrl}/t.csv`] };
  expect(await pathsAt(NAME, { releases: [{ id: 's', title: 'S', source }] })).toEqual([
    'set/b/v5.mp4',
    't.csv',
  ]);
});

test('what is wrong with an address or an archive is named', async () => {
  const zip = await zipOf(videos(2));
  const { hub, open } = await setUp({
    'a.zip': zip.subarray(0, 4000),
    'b.tar.aa': tarOf(videos(2)).subarray(0, 4000),
  });
  await expect(open('hf://lab/set')).rejects.toThrow('Write hf://datasets/OWNER/NAME');
  await expect(open('hf://datasets/lab/other')).rejects.toThrow('shows no data set lab/other');
  await expect(open(`${NAME}@v2`)).rejects.toThrow('no such revision');
  await expect(open(`${NAME}/none`)).rejects.toThrow('holds no table, video or archive');
  await expect(open(`${hub.filesUrl}/none.zip?Signature=abc`)).rejects.toThrow(
    'none.zip answered with status 404',
  );
  expect((await open()).problems).toMatchObject([
    { severity: 'error', where: 'set/a.zip' },
    { severity: 'error', where: 'set/b.tar.aa', message: expect.stringContaining('cut short') },
  ]);
});

test('names are read as the Hub’s clients and archivers write them', () => {
  expect(hubAddress(`${NAME}@refs/convert/parquet/a/b.parquet`)).toEqual({
    ...{ repository: 'lab/set', revision: 'refs/convert/parquet', path: 'a/b.parquet' },
  });
  expect(hubAddress('huggingface.co/datasets/lab/set/tree/v1/a%20b')).toEqual({
    ...{ repository: 'lab/set', revision: 'v1', path: 'a b' },
  });
  expect(hubAddress('https://example.org/datasets/lab/set')).toBeUndefined();
  const names = [
    'v.tgz',
    'v.tar.gz.part-00',
    'v.tar.gzaa',
    'v.tar.001',
    'v.z12',
    'v.zip.md',
    'v.tar.xz',
    'v.zip/a.mp4',
  ];
  expect(names.map((name) => archiveOf(name)?.format).join()).toBe(
    'tar.gz,tar.gz,tar.gz,tar,zip,,,',
  );
});

test('a pack is opened again at its own commit and path, and only from the web', () => {
  const from = (...addresses: string[]) => ({
    origins: addresses.map((address) => ({ address, revision: 'abc' })),
  });
  const again = webAddressOf(from(`${NAME}/a #1/*.csv`, 'https://example.org/t.csv'))!;
  expect(hubAddress(again)).toEqual({ repository: 'lab/set', revision: 'abc', path: 'a #1/*.csv' });
  expect(
    [{}, from('javascript:1'), from('https://'), from(again, again)].map(webAddressOf).join(''),
  ).toBe('');
  const hosted = ['https://example.org/v.zip', 'https://example.org/v.tar.gz', NAME];
  expect(hosted.map((address) => linkableAddress(from(address)))).toEqual([
    hosted[0],
    undefined,
    undefined,
  ]);
});

test('a damaged tar is refused, or gives only files that lie inside it', async () => {
  const tar = tarOf({ 'a.srt': 'a', [`${'b'.repeat(120)}.mp4`]: noise(1, 600) });
  await fc.assert(
    fc.asyncProperty(fc.nat(tar.length), fc.nat(255), fc.nat(1500), async (at, byte, lost) => {
      const bytes = Uint8Array.from(tar.subarray(0, tar.length - lost));
      bytes[at] = byte;
      const members = [];
      try {
        for await (const member of tarMembers(inMemory(bytes), 't')) members.push(member);
      } catch (error) {
        return void expect((error as Error).message).toMatch(/damaged|cut short/);
      }
      for (const { end } of members) expect(end).toBeLessThanOrEqual(bytes.length);
    }),
    { seed: 3, numRuns: 100 },
  );
});
