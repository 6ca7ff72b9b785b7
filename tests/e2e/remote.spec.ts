import { readFile } from 'node:fs/promises';
import { gzipSync } from 'node:zlib';
import { TextWriter, Uint8ArrayReader, ZipReader } from '@zip.js/zip.js/lib/zip-core-custom.js';
import { zipSync } from 'fflate';
import { tarOf } from '../support/archives';
import { startHub } from '../support/hub-server';
import { zipOf } from '../support/pack-files';
import { padded, webPack } from '../support/web-pack';
import { checkScreen } from './support/check-screen';
import { test } from './learn/steps';
import { saved } from './studies/steps';
import { routeHub } from './support/hub';
import { test as inProfile } from './support/profile';
import {
  button,
  chooseModel,
  expectState,
  exportedReport,
  pick,
  start,
  unfold,
} from './support/steps';
import { expect } from './support/test';

const NAME = 'hf://datasets/lab/set';
const TOKEN = 'hf_secret123';

const storedZip = (table: string, videos: Record<string, Buffer>) =>
  zipSync({ 'questions.csv': Buffer.from(table), ...videos }, { level: 0 });

async function textsIn(zip: string) {
  const reader = new ZipReader(new Uint8ArrayReader(new Uint8Array(await readFile(zip))), {
    useWebWorkers: false,
  });
  const texts = (await reader.getEntries()).map((entry) =>
    entry.directory ? '' : entry.getData(new TextWriter()),
  );
  return (await Promise.all(texts)).join();
}

test('a gated data set gives only the videos that are needed, and they can be freed', async ({
  page,
  context,
  server,
  elsewhere,
}) => {
  const { files } = await webPack();
  const hub = await startHub({ 'lab/set': { files, token: TOKEN } });
  context.on('close', hub.close);
  await routeHub(context, hub);
  const videoRequests = () => hub.requests.filter(({ to }) => to === 'files');

  await page.goto('#/packs');
  await page.getByLabel('pack on the web').fill(NAME);
  await button(page, 'Open the address').click();
  await expect(page.getByRole('alert')).toContainText('lab/set is gated');
  await checkScreen(page, 'remote-gated');
  await page.getByLabel('Hugging Face token').fill(TOKEN);
  await button(page, 'Open the address').click();
  await expect(page.getByText(/100 videos are\s+still on the web/)).toBeVisible();
  await checkScreen(page, 'remote-pack');
  const packPage = page.url();

  await page.reload();
  await page.getByRole('link', { name: 'Test a model on this pack' }).click();
  await chooseModel(page, server);
  await unfold(page, 'Settings');
  await page.getByLabel('Number of frames').fill('1');
  await page.getByLabel('Sample size').fill('3');
  await expect(page.getByText(/3 videos are\s+still on the web/)).toBeVisible();
  await unfold(page, 'Settings');
  await checkScreen(page, 'remote-start');
  const listed = videoRequests().length;
  await button(page, 'Start the run').click();
  await expectState(page, 'Complete');
  expect(videoRequests()).toHaveLength(listed + 3);
  expect(hub.sentBytes).toBeLessThan(files['videos.zip'].length / 10);
  expect(videoRequests().filter(({ authorization }) => authorization)).toEqual([]);
  const { settings } = await exportedReport(page);
  expect(settings.pack.origins).toEqual([{ address: NAME, revision: hub.head('lab/set') }]);

  const runPage = page.url();

  await page.goto(packPage);
  await expect(page.getByText(/97 videos are\s+still on the web/)).toBeVisible();
  await page.goto('#/settings');
  const row = page.getByRole('listitem', { name: 'Fetched files' });
  await button(row, 'Remove fetched files').click();
  await button(page.getByRole('dialog'), 'Remove').click();
  await expect(row).toContainText('None');

  const watch = async () => {
    await page.getByRole('navigation', { name: 'Run' }).getByText('Questions').click();
    await page
      .getByRole('link', { name: /What of q/ })
      .first()
      .click();
    await expect(page.getByText(/This video is\s+still on the web/)).toBeVisible();
    const before = videoRequests().length;
    await checkScreen(page, 'remote-question');
    expect(videoRequests()).toHaveLength(before);
    await button(page, 'Fetch now').click();
    await expect(page.locator('video')).toHaveJSProperty('videoWidth', 192);
    await expect(page.getByRole('heading', { name: '1 frame sent' })).toBeVisible();
  };
  await test.step('a report fetches a freed video only when asked to', async () => {
    await page.goto(runPage);
    await watch();
  });

  await test.step('a run whose pack is gone opens it again, at its own commit', async () => {
    hub.commit('lab/set', { 'questions.csv': 'changed' });
    await page.goto('#/settings');
    for (const name of ['Fetched files', 'Packs']) {
      await button(page.getByRole('listitem', { name }), /^Remove/).click();
      await button(page.getByRole('dialog'), 'Remove').click();
      await expect(page.getByRole('listitem', { name })).toContainText('None');
    }
    await page.goto(runPage);
    await checkScreen(page, 'remote-origin');
    await button(page, 'Open it from huggingface.co').click();
    await expect(page.getByText('Its pack is on the web')).toBeHidden();
    await watch();
  });

  await test.step('a backup holds no token, and its pack still fetches', async () => {
    await page.goto('#/settings');
    const backup = await (await saved(page, 'Save a backup')).path();
    expect(await textsIn(backup)).toContain('videos.zip');
    expect(await textsIn(backup)).not.toContain(TOKEN);
    const other = await elsewhere();
    await routeHub(other.context(), hub);
    await other.goto(new URL('#/settings', packPage).href);
    await Promise.all([
      other.waitForEvent('load'),
      pick(other, button(other, 'Restore a backup'), backup),
    ]);
    await other.goto(packPage);
    await button(other, 'Fetch now').last().click();
    await other.getByLabel('Hugging Face token').last().fill(TOKEN);
    await button(other, 'Fetch now').last().click();
    await expect(other.locator('video')).toHaveJSProperty('videoWidth', 192);
  });
});

inProfile(
  'a run on a hosted zip outlasts a reload, an outage and full storage',
  async ({ profile, server }) => {
    const MB = 2 ** 20;
    const { files, videos } = await webPack(3);
    for (const name of Object.keys(videos)) videos[name] = padded(videos[name], 12 * MB);
    const hub = await startHub();
    const zip = storedZip(files['questions.csv'], videos);
    hub.hosted = { 'set.zip': zip };
    const page = await profile.open();
    page.on('close', hub.close);
    const session = await page.context().newCDPSession(page);
    const progress = page.getByRole('region', { name: 'Progress' });

    await test.step('a host that bars pages is explained', async () => {
      await page.goto('#/test/new');
      const { origin } = new URL(page.url());
      await session.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 200 * MB });
      hub.headers = { 'Access-Control-Allow-Origin': '' };
      await page.getByLabel('pack on the web').fill(`${hub.filesUrl}/set.zip`);
      await button(page, 'Open the address').click();
      await expect(page.getByRole('alert')).toContainText(/CORS.*download the files/);
      await checkScreen(page, 'remote-cors');
      hub.headers = {};
      await button(page, 'Open the address').click();
    });

    await test.step('a reload keeps the pieces', async () => {
      await chooseModel(page, server);
      hub.interfere = () => ({ hangAfter: 9 * MB });
      await start(page, { 'Number of frames': 1 });
      await expect(progress).toContainText('Fetching videos: 28 MB of 38 MB');
      await checkScreen(page, 'remote-fetching');
      await page.reload();
      Object.assign(hub, { requests: [], sentBytes: 0 });
    });

    await test.step('an outage is waited out', async () => {
      hub.interfere = () => (hub.sentBytes ? { status: 0 } : { cutAfter: MB });
      await button(page, 'Resume').click();
      await expect(progress).toContainText('cannot be reached. Trying again');
      const spans = hub.requests.flatMap(({ range }) =>
        range ? [range.match(/\d+/g)!.map(Number)] : [],
      );
      expect(Math.max(...spans.map(([from, to]) => to - from))).toBeLessThan(5 * MB);
    });

    await test.step('storage too small for one video stops it, with no question failed', async () => {
      const { origin } = new URL(page.url());
      await session.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 10 * MB });
      hub.interfere = undefined;
      await expect(page.getByText('no room for more videos')).toBeVisible();
      await checkScreen(page, 'remote-full');
      await session.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 200 * MB });
      await button(page, 'Resume').click();
      await expectState(page, 'Complete');
      expect(server.requests).toHaveLength(3);
    });
  },
);

inProfile(
  'a run on more videos than the browser has room for goes through',
  async ({ profile, server }) => {
    const MB = 2 ** 20;
    const { files, videos } = await webPack(8);
    for (const name of Object.keys(videos)) videos[name] = padded(videos[name], 9 * MB);
    videos['v8.mp4'] = await readFile('tests/fixtures/media/text-tracks.mp4');
    const hub = await startHub();
    const zip = storedZip(files['questions.csv'], videos);
    hub.hosted = { 'set.zip': zip };
    const page = await profile.open();
    page.on('close', hub.close);
    await page.goto('#/test/new');
    const session = await page.context().newCDPSession(page);
    const { origin } = new URL(page.url());
    await session.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 40 * MB });
    await page.getByLabel('pack on the web').fill(`${hub.filesUrl}/set.zip`);
    await button(page, 'Open the address').click();
    await chooseModel(page, server);
    await start(page, { 'Number of frames': 1 });
    await expectState(page, 'Complete');
    expect(server.requests.map(({ images }) => images.length)).toEqual(Array(8).fill(1));
    expect(hub.sentBytes).toBeLessThan(2 * zip.length);
    // The subtitles inside a video are read once it has been fetched.
    expect(server.requests.find(({ text }) => text.includes('q8'))!.text).toContain(
      'Hello, he said',
    );
    await expect(page.getByText('there are none for 7 of 8 videos').first()).toBeVisible();
  },
);

test('a study and a lesson fetch only their own videos', async ({ page, context, elsewhere }) => {
  const { files } = await webPack();
  const hub = await startHub({ 'lab/set': { files } });
  context.on('close', hub.close);
  await routeHub(context, hub);

  await page.goto('#/studies/new/new');
  await page.getByLabel('pack on the web').fill(NAME);
  await button(page, 'Open the address').click();
  await page.getByLabel('Participants you expect').fill('1');
  await expect(page.getByText('The study needs them')).toBeVisible();
  await checkScreen(page, 'remote-study');
  await button(page, 'Fetch now').click();
  await button(page, /^Create/).click();
  await expect(page.getByText('This pack is public')).toBeVisible();
  await expect(page.getByRole('region', { name: 'Send a link' })).toBeHidden();

  await page.goto('#/learn/lessons');
  await button(page, 'New lesson').click();
  await page.getByLabel('Pack').selectOption({ label: 'set (100 questions · 100 videos)' });
  await page.getByLabel('Search').fill('q77');
  await button(page, /^Add ?:/).click();
  await expect(page.getByLabel('Link to the lesson')).toHaveValue(/code=/);
  const pupil = await elsewhere();
  await routeHub(pupil.context(), hub);
  hub.sentBytes = 0;
  await pupil.goto(await page.getByLabel('Link to the lesson').inputValue());
  await checkScreen(pupil, 'remote-lesson');
  await button(pupil, 'Download from huggingface.co').click();
  await expect(button(pupil, 'Fetch now').first()).toBeVisible();
  await checkScreen(pupil, 'remote-lesson-fetch');
  await button(pupil, 'Fetch now').first().click();
  await expect(pupil.locator('video')).toHaveJSProperty('videoWidth', 192);
  expect(hub.sentBytes).toBeLessThan(files['videos.zip'].length / 20);
});

test('a whole archive says its size first and then needs no host, and a changed zip is refused', async ({
  page,
  server,
}) => {
  const { files, videos } = await webPack(2);
  const hub = await startHub();
  page.on('close', hub.close);
  const all = { 'questions.csv': files['questions.csv'], ...videos };
  hub.hosted = { 'set.zip': await zipOf(all), 'set.tar.gz': gzipSync(tarOf(all)) };
  async function open(name: string) {
    await page.goto('#/test/new');
    await page.getByLabel('pack on the web').fill(`${hub.filesUrl}/${name}`);
    await button(page, 'Open the address').click();
  }

  await open('set.zip');
  await expect(page).toHaveURL(/\/[\da-f]{8}$/);
  await chooseModel(page, server);
  hub.hosted['set.zip'] = await zipOf(all, { level: 0 });
  await start(page, { 'Number of frames': 1 });
  await expect(page.getByText('set.zip has changed')).toBeVisible();
  await expect(page.getByRole('heading', { name: '2 questions not asked yet' })).toBeVisible();

  hub.sentBytes = 0;
  await open('set.tar.gz');
  await expect(page.getByText(/only be read whole, which is a download of \d+ kB/)).toBeVisible();
  await checkScreen(page, 'remote-whole');
  expect(hub.sentBytes).toBe(0);
  await button(page, 'Fetch it').click();
  await expect(page.getByText('have a video that decodes')).toBeVisible();
  hub.close();
  await page.reload();
  await start(page, { 'Number of frames': 1 });
  await expectState(page, 'Complete');
  expect(server.requests).toHaveLength(2);
});
