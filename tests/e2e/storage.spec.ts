import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { checkScreen, checkView } from './support/check-screen';
import { file, numberedPack } from './support/packs';
import {
  addPack,
  button,
  chooseModel,
  expectState,
  exported,
  exportedReport,
  holdBack,
  pick,
  start,
} from './support/steps';
import { fixture, olderTab, stored } from './support/stored';
import { expect, KEY, test } from './support/test';

const region = (page: Page, name: string) => page.getByRole('region', { name, exact: true });
const row = (page: Page, name: string) => page.getByRole('listitem', { name, exact: true });

async function remove(page: Page, label: string) {
  await button(page, label).click();
  await button(page.getByRole('dialog'), 'Remove').click();
}

/** The name of everything that the origin stores, as this tab sees it. */
const storedNames = (page: Page) =>
  page.evaluate(async () => ({
    databases: (await indexedDB.databases()).map(({ name }) => name).sort(),
    local: Object.keys(localStorage).sort(),
    session: Object.keys(sessionStorage).sort(),
    caches: (await caches.keys()).sort(),
    workers: (await navigator.serviceWorker.getRegistrations())
      .map(({ scope }) => new URL(scope).pathname)
      .sort(),
  }));

test.describe(() => {
  // The offline copy checks each file, and would refuse a stand-in for the sample's list.
  test.use({ serviceWorkers: 'allow', sample: 'real' });

  test('paid work is saved, removed with nothing of a neighbour, and restored', async ({
    page,
    context,
    server,
  }) => {
    test.slow();
    await context.addInitScript(() => {
      if (!navigator.storage) return;
      // On a mobile connection the offline copy leaves out the sample, which is of no use here.
      Object.defineProperty(navigator, 'connection', { value: { type: 'cellular' } });
      navigator.storage.persist = async () => (
        (globalThis.asked = (globalThis.asked ?? 0) + 1),
        globalThis.asked > 2
      );
      navigator.storage.persisted = async () => globalThis.asked > 2;
    });
    const neighbour = await context.newPage();
    await context.route('**/neighbour/worker.js', (route) =>
      route.fulfill({ contentType: 'text/javascript', body: '' }),
    );
    await neighbour.goto('icon.svg');
    await neighbour.evaluate(async () => {
      for (const name of ['notes', 'throughlines']) {
        localStorage.setItem(name, 'theirs');
        await (await caches.open(name)).put('/theirs', new Response('theirs'));
        await new Promise((resolve) => (indexedDB.open(name).onsuccess = resolve));
      }
      await navigator.serviceWorker.register('/neighbour/worker.js');
    });
    await context.unrouteAll();
    const theirs = await storedNames(neighbour);

    const held = holdBack();
    server.options.respond = ({ index }) => (index < 2 ? 'B' : held.reply('B'));
    await addPack(page, numberedPack(4));
    await chooseModel(page, server);
    await start(page);
    await server.waitForRequests(4);
    const runUrl = page.url();
    const other = await context.newPage();

    await test.step('nothing is taken from under a run, and the rest can go', async () => {
      await other.goto('#/settings');
      await remove(other, 'Remove everything');
      await expect(region(other, 'Remove everything')).toContainText('A run is under way');
      await remove(other, 'Remove stored replies');
      await expect(region(other, 'Storage').getByRole('alert')).toContainText('Pause it');
      for (const use of ['runs and experiments', 'packs and their videos']) {
        await remove(other, `Remove ${use}`);
        await expect(button(other, `Remove ${use}`)).toBeEnabled();
      }
      await expect(row(other, 'Packs and their videos')).toContainText('1 pack');
      await expect(region(page, 'Keep a copy')).toBeHidden();
      await button(page, 'Cancel').click();
      await expectState(page, 'Incomplete');
      held.release();
    });

    const backup =
      await test.step('the prompt stays until it is dismissed or a file is saved', async () => {
        expect(await page.evaluate(() => globalThis.asked)).toBe(1);
        await button(region(page, 'Keep a copy'), 'Not now').click();
        await page.reload();
        await expect(button(page, 'Resume')).toBeVisible();
        await expect(region(page, 'Keep a copy')).toBeHidden();

        const [download] = await Promise.all([
          other.waitForEvent('download'),
          button(other, 'Save a backup').click(),
        ]);
        const unfinished = file('unfinished.zip', readFileSync(await download.path()));

        await button(page, 'Resume').click();
        await expectState(page, 'Complete');
        await page.reload();
        await expect(region(page, 'Keep a copy')).toBeVisible();
        await checkScreen(page, 'prompt');
        expect(JSON.parse(await exported(page, 'Save a copy')).answers).toHaveLength(4);
        await expect(region(page, 'Keep a copy')).toBeHidden();
        return unfinished;
      });
    const report = await exportedReport(page);

    const whole = await test.step('Settings asks for persistence, and saves a backup', async () => {
      await page.goto('#/settings');
      await page.evaluate(() => (globalThis.asked = 1));
      await button(page, 'Ask the browser to keep it').click();
      await expect(region(page, 'Storage')).toContainText(/Not protected\s*The browser said no/);
      await button(page, 'Ask the browser to keep it').click();
      await expect(region(page, 'Storage')).toContainText('has agreed to keep');
      await expect(row(page, 'Stored replies')).toContainText('4 replies');
      const [download] = await Promise.all([
        page.waitForEvent('download'),
        button(page, 'Save a backup').click(),
      ]);
      expect(download.suggestedFilename()).toMatch(/^throughline-backup-\d{4}-\d\d-\d\d\.zip$/);
      return file('whole.zip', readFileSync(await download.path()));
    });

    await test.step('removing everything stops every tab, and leaves the neighbour alone', async () => {
      await expect(button(page, 'Remove offline copy')).toBeVisible();
      await expect.poll(() => storedNames(page)).toMatchObject({ workers: ['/', '/neighbour/'] });
      expect((await storedNames(page)).session).not.toEqual([]);
      await remove(other, 'Remove everything');
      for (const tab of [page, other]) {
        await expect(tab.getByRole('heading', { name: 'Everything was removed' })).toBeVisible();
        await expect.poll(() => storedNames(tab)).toEqual(theirs);
      }
      expect(
        await neighbour.evaluate(async () => [
          localStorage.notes,
          await (await caches.match('/theirs')).text(),
        ]),
      ).toEqual(['theirs', 'theirs']);
      await checkView(page, 'removed');
      await other.close();
      await button(page, 'Start again').click();
      await expect(page.getByRole('link', { name: 'Settings' })).toBeVisible();
    });

    const sent = server.log.length;
    await test.step('a restored run cannot go on until its server is trusted', async () => {
      await page.goto('#/settings');
      await pick(page, button(page, 'Restore a backup'), [
        file('cut.zip', whole.buffer.subarray(0, 5000)),
      ]);
      await expect(page.getByRole('alert')).toContainText('cut.zip is cut short');
      await Promise.all([
        page.waitForEvent('load'),
        pick(page, button(page, 'Restore a backup'), [backup]),
      ]);
      await expect(region(page, 'Backup')).toContainText(`${server.origin} is not filled in`);
      await page.goto(runUrl);
      await expect(button(page, 'I trust this server')).toBeVisible();
      await expect(button(page, 'Resume')).toBeHidden();
    });

    await test.step('the later backup completes it, with the same report and no request', async () => {
      await page.goto('#/settings');
      await Promise.all([
        page.waitForEvent('load'),
        pick(page, button(page, 'Restore a backup'), [whole]),
      ]);
      await expect(page.getByRole('row', { name: 'Answers' }).getByRole('cell')).toHaveText([
        '2',
        '2',
      ]);
      await page.goto(runUrl);
      const restored = await exportedReport(page);
      expect(restored).toEqual(report);
      await page.goto('#/test');
      await expect(page.getByLabel('API key')).not.toHaveValue(KEY);
      await chooseModel(page, server);
      await start(page);
      await expectState(page, 'Complete');
      expect(server.log).toHaveLength(sent);
    });
  });
});

test('each use of space is shown and freed, and a half-typed answer is kept', async ({
  page,
  context,
}) => {
  const database = stored(2);
  await (await olderTab(context, database)).close();
  await page.goto(`#/take/file/${database.tables.studies.records[0].key}`);
  await button(page, 'Next participant').click();
  await button(page, 'Yes, clear the screen').click();
  await button(page, 'Start').click();
  await button(page, 'Go to the questions').click();
  const blue = page.getByRole('button', { name: 'blue' });
  await expect(blue.or(page.getByRole('textbox'))).toBeVisible();
  if (await blue.isVisible()) await blue.click();
  await page.getByRole('textbox').pressSequentially('Half of an');
  await page.reload();
  await expect(page.getByRole('textbox')).toHaveValue('Half of an');

  await page.goto(`#/experiments/${database.tables.experiments.records[0].key}`);
  await Promise.all([
    page.waitForEvent('download'),
    button(region(page, 'Keep a copy'), 'Save a backup').click(),
  ]);
  await expect(region(page, 'Keep a copy')).toBeHidden();

  await page.evaluate(async () =>
    (await caches.open('throughline-model-old')).put('/part', new Response(new Uint8Array(5000))),
  );
  await page.goto('#/settings');
  const uses = {
    'Packs and their videos': '1 pack',
    'Runs and experiments': '4 runs',
    'Stored replies': '16 replies',
    'Frame indexes': 'kB',
    Transcripts: '1 transcript',
    Studies: '1 study',
    Lessons: '1 lesson',
    'Local models': /1 model\s*5 kB/,
    'Search adapters': 'kB',
    'Studio projects': '1 project',
  };
  for (const [name, text] of Object.entries(uses))
    await expect(row(page, name)).toContainText(text);
  const projects = await row(page, 'Studio projects').innerText();
  for (const name of Object.keys(uses)) {
    // The studio's videos have no pack, and must outlast the packs.
    await expect(row(page, 'Studio projects')).toHaveText(projects, { useInnerText: true });
    await remove(page, `Remove ${name.toLowerCase()}`);
    await expect(row(page, name)).toContainText('None');
  }

  await Promise.all([
    page.waitForEvent('load'),
    pick(page, button(page, 'Restore a backup'), fixture('formats/backup-1.zip')),
  ]);
  await expect(region(page, 'Backup')).toContainText('The backup is restored');
  await expect(row(page, 'Runs and experiments')).toContainText('4 runs');
  await checkScreen(page, 'settings');
  await page.getByRole('link', { name: 'Benchmark' }).click();
  await expect(region(page, 'Backup')).toBeHidden();
  await page.goBack();
  await expect(region(page, 'Backup')).not.toContainText('The backup is restored');
});
