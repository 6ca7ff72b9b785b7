import { pathToFileURL } from 'node:url';
import { expect, type Page } from '@playwright/test';
import Papa from 'papaparse';
import { listenOnLoopback } from '../../../src/hosts/node/loopback-server';
import { SCREENS } from '../../../src/ui/screens';
import { startProviderServer } from '../../support/provider-server';
import { file } from '../support/packs';
import { button, chooseModel, expectState, exported, pick, start, unfold } from '../support/steps';
import { download, goTo } from '../support/studio';
import { KEY, watchPolicy } from '../support/test';
import { test as base } from '../support/watched';
import { startGateway, type Gateway } from './gateway';
import { hostilePack, hostPack, markupFor, VIDEO } from './hostile-pack';

/** Nothing is routed here, so that the browser and its service worker behave as for a visitor. */
const test = base.extend<{ gateway: Gateway; own: <Server>(server: Server) => Server }>({
  serviceWorkers: 'allow',
  gateway: async ({ baseURL }, use) => {
    const gateway = await startGateway();
    gateway.allowed.add(new URL(baseURL!).origin);
    await use(gateway);
    gateway.close();
  },
  contextOptions: ({ gateway: { server } }, use) =>
    use({ proxy: { server, bypass: '<-loopback>' } }),
  // eslint-disable-next-line no-empty-pattern
  own: async ({}, use) => {
    const servers = [];
    await use((server) => (servers.push(server), server));
    for (const server of servers) await server.close();
  },
});

/** The screen shows the markup of these places as text, and has made no element of any. */
async function expectText(page: Page, ...places: string[]) {
  for (const place of places) {
    await expect
      .soft(page.locator('main'))
      .toContainText(new RegExp(`data-made ?src=\\S*/${place}>`));
  }
  await expect(page.locator('[data-made]')).toHaveCount(0);
}

test('a hostile pack, server and files stay text, spend nothing and reach no stranger', async ({
  page,
  context,
  browser,
  gateway,
  own,
}) => {
  test.slow();
  const faults: string[] = [];
  await watchPolicy(context, faults);
  const { origin: stranger } = own(await listenOnLoopback((_, response) => response.end()));
  const markup = markupFor(stranger);
  const host = own(await hostPack(hostilePack(stranger)));
  const server = own(
    await startProviderServer({
      key: KEY,
      respond: ({ text }) =>
        text.includes('This one fails?')
          ? { status: 400, body: { error: { message: markup('error') } } }
          : `${markup('reply')} <answer>B</answer>`,
    }),
  );
  gateway.allowed.add(host.origin).add(server.origin);

  let pack = '';
  await test.step('the pack is fetched, browsed and run', async () => {
    await page.goto('#/studies/new/new');
    await page.waitForFunction(() => navigator.serviceWorker.controller, null, { timeout: 90_000 });
    await page.getByLabel('pack on the web').fill(`${host.origin}/`);
    await button(page, 'Open the address').click();
    // Its host states no sizes.
    await button(page, 'Fetch it').click();
    await expectText(page, 'title', 'licence');
    // Isolation must not keep a study's player from streaming out of another origin.
    expect(await page.evaluate(() => crossOriginIsolated)).toBe(true);
    const widthOf = (src: string) =>
      new Promise((resolve, reject) => {
        const video = Object.assign(document.createElement('video'), { crossOrigin: '', src });
        video.onloadeddata = () => resolve(video.videoWidth);
        video.onerror = reject;
      });
    expect(await page.evaluate(widthOf, `${host.origin}/${VIDEO}.mp4`)).toBe(192);
    pack = /new\/(\w{8})/.exec(page.url())![1];
    await page.goto(`#/packs/${pack}`);
    await page.getByRole('button', { name: '/question>' }).first().click();
    await expectText(page, 'title', 'question', 'option', 'name', 'description');
    const shownCue = (video: HTMLVideoElement) =>
      (video.textTracks[0]?.cues?.[0] as VTTCue)?.getCueAsHTML().textContent;
    await expect.poll(() => page.locator('video').evaluate(shownCue)).toContain(markup('subtitle'));
    await page.goto(`#/learn/see?pack=${pack}`);
    await expectText(page, 'subtitle');
    await page.goto(`#/search/${pack}?text=anything`);
    await expectText(page, 'title');

    await page.goto(`#/test/${pack}`);
    await chooseModel(page, server, { model: markup('model') });
    await unfold(page, 'Preview a request');
    await expectText(page, 'question');
    await start(page);
    await expectState(page, 'Incomplete');
    await expectText(page, 'model', 'title', 'dimension', 'error');
  });
  const run = new URL(page.url()).hash;
  const asked = server.log.length;
  const runFile = await exported(page, 'Run file');

  await test.step('its report, in the page and as a file', async () => {
    const report = await context.newPage();
    await report.goto(pathToFileURL(await download(page, 'report.html')).href);
    await report.getByRole('link', { name: /^Failed/ }).click();
    await expect(report.getByRole('status')).toContainText('Failed: 2 of 4');
    await expectText(report, 'model', 'title', 'question', 'option', 'reply', 'error', 'tag');
    await report.screenshot({ path: test.info().outputPath('report.png'), fullPage: true });
    await report.close();

    await page.goto(`${run}/questions`);
    await page.getByRole('link', { name: '/question>' }).first().click();
    await expectText(page, 'question', 'option', 'reply', 'subtitle');
    await page.goto(run.replace('runs', 'learn/replay'));
    await expectText(page, 'question');
  });

  await test.step('a backup’s server is not taken on trust', async () => {
    await page.goto('#/settings');
    await page.evaluate(() => Object.assign(window, { showSaveFilePicker: undefined }));
    const backup = await download(page, 'Save a backup');
    const other = await browser.newPage({ serviceWorkers: 'block' });
    await other.goto('#/settings');
    // The outcome shows just before the page reloads itself, too.
    await Promise.all([
      other.waitForEvent('load'),
      pick(other, button(other, 'Restore a backup'), backup),
    ]);
    await expect(other.getByRole('region', { name: 'Backup' })).toContainText(server.origin);
    await other.goto(run);
    await expect(button(other, 'I trust this server')).toBeVisible();
    await expect(button(other, 'Retry the failures')).toHaveCount(0);
    await other.close();
  });

  await test.step('files and links that name a stranger’s server', async () => {
    const redirected = runFile.replaceAll(server.origin, stranger);
    await page.goto('#/runs');
    await pick(page, button(page, 'Open a run file'), [file('a.run.json', redirected)]);
    await expect(page.getByText('This unfinished run came from a file')).toBeVisible();
    const other = new URL(page.url()).hash;
    await button(page, 'I trust this server').click();
    await page.goto(`#/compare?runs=${[run, other].map((hash) => hash.split('/')[2])}`);
    await expect(page.locator('figure svg').first()).toContainText('data-made');
    await expectText(page, 'model');
    await expect(button(page, 'CSV').first()).toBeVisible();
    for (const save of await button(page, 'CSV').all()) {
      const [saved] = await Promise.all([page.waitForEvent('download'), save.click()]);
      const csv = (await (await saved.createReadStream()).toArray()).join('');
      for (const delimiter of [',', ';']) {
        const cells = Papa.parse<string[]>(csv, { delimiter }).data.flat();
        expect(cells.filter((cell) => /^[=@]/.test(cell))).toEqual([]);
      }
    }

    await page.goto('#/experiments');
    const plan = JSON.parse(await exported(page, 'Save as a file'));
    plan.title = markup('experiment');
    plan.models = [{ provider: 'openai', model: 'gpt-4o', baseUrl: `${stranger}/v1` }];
    const planFile = file('plan.json', JSON.stringify(plan));
    await pick(page, button(page, 'Open an experiment file'), [planFile]);
    await expect(page.getByText(`${stranger}, which is not the usual address`)).toBeVisible();
    await expect(page.getByLabel('API key')).toHaveValue('');
    await page.goto(`#/studies/new?from=${encodeURIComponent(stranger)}`);
    await button(page, 'Create the study').click();
    await page.locator('a[href*="take/here"]').click();
    await button(page, 'Start').click();
    await expectText(page, 'subtitle');
  });

  await test.step('a lesson, the studio, and every other screen', async () => {
    await page.goto('#/learn/lessons');
    await button(page, 'New lesson').click();
    await page.getByLabel('Pack').selectOption(pack);
    await button(page, /^Add ?:/)
      .first()
      .click();
    await expect(page.getByLabel('Link to the lesson')).toHaveValue(/code=/);
    await page.goto(await page.getByLabel('Link to the lesson').inputValue());
    await expectText(page, 'question', 'option');

    await page.goto('#/studio');
    await unfold(page, 'Start from one of your packs');
    await page.getByLabel('Pack').selectOption(pack);
    await button(page, 'Edit a copy').click();
    await expectText(page, 'subtitle');
    await goTo(page, 'Review');
    await expectText(page, 'title');
    await goTo(page, 'Publish');
    await page.getByLabel('Include the 4 not reviewed').check();
    await expectText(page, 'task');

    for (const route of ['', ...SCREENS.keys(), 'learn/results', 'learn/pc-dcot']) {
      await page.goto(`#/${route}`);
      await expect(page.getByRole('heading', { level: 1 }).first()).toBeVisible();
      await expectText(page);
    }
  });

  expect(faults).toEqual([]);
  expect(gateway.refused).toEqual([]);
  expect(server.log).toHaveLength(asked);

  await test.step('the hub is asked on a click, and any other call would have shown', async () => {
    await page.goto('#/settings');
    await unfold(page, 'For answering questions');
    await button(page, /^Download/)
      .first()
      .click();
    await expect.poll(() => [...new Set(gateway.refused)]).toEqual(['huggingface.co:443']);

    const callers = { page, worker: page.workers()[0]!, service: context.serviceWorkers()[0]! };
    for (const [name, caller] of Object.entries(callers)) {
      await caller.evaluate((url) => fetch(url).catch(() => {}), `${stranger}/${name}`);
      expect(gateway.refused).toContain(`${stranger}/${name}`);
    }
    await expect(
      page.evaluate((html) => (document.body.innerHTML = html), '<b>'),
    ).rejects.toThrow();
    await page.evaluate((url) => void (new Image().src = url), `${stranger}/image`);
    await expect.poll(() => faults.join()).toMatch(/require-trusted-types-for.*img-src/);
  });
});
