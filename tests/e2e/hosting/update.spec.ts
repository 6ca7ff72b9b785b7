import { rm } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { checkView } from '../support/check-screen';
import { scoreOpenAnswers } from '../support/open-answers';
import { numberedPack, sortedNumbers } from '../support/packs';
import {
  addPack,
  button,
  chooseModel,
  expectState,
  exportedReport,
  holdBack,
  pick,
  start,
  summary,
  unfold,
} from '../support/steps';
import { makeRelease, writeTinyModel } from './builds';
import { cutOff, expect, FOLDER, test } from './test';

const releaseOf = async (page: Page) =>
  /index-(\w)-/.exec((await page.locator('script[type=module]').getAttribute('src'))!)![1];
const notice = (page: Page) => page.getByRole('complementary', { name: 'Updates' });
const keptFiles = (page: Page) =>
  page.evaluate(async (name) => {
    return (await (await caches.open(name)).keys()).map(({ url }) => url).join();
  }, `throughline-offline:${FOLDER}/`);
const comeBackTo = (page: Page) =>
  page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));

// eslint-disable-next-line no-empty-pattern
test.afterEach(({}, info) => rm(info.outputPath('releases'), { recursive: true, force: true }));

test('an update in the middle of a run interrupts nothing, and a stored model outlasts it', async ({
  page,
  context,
  host,
  server,
}, info) => {
  test.slow();
  const [first, second] = await Promise.all(
    ['a', 'b'].map((letter) => makeRelease(info.outputPath('releases', letter), letter)),
  );
  host.folders.set(FOLDER, first!);
  await page.goto('#/settings');
  await unfold(page, 'For metrics and search');
  const model = info.outputPath('releases', 'model');
  await writeTinyModel('roberta-large', model);
  const row = page.getByRole('group', { name: 'RoBERTa large', exact: true });
  await pick(page, button(row, 'Load from a folder'), model);
  const card = page.getByRole('region', { name: 'Offline use' });
  await expect(card.getByRole('listitem').filter({ hasText: 'runtime' })).toContainText('Ready');

  const held = holdBack();
  server.options.respond = ({ index }) => (index === 1 ? held.reply('B') : 'B');
  await addPack(page, numberedPack(4));
  await chooseModel(page, server);
  await start(page, { 'Requests at a time': 1 });
  await server.waitForRequests(2);

  // The host has the new worker, and still answers for one file with its error page.
  host.folders.set(FOLDER, second!);
  host.interfere = (path) => (path.includes('/wordnet') ? { body: 'Not found' } : undefined);
  const other = await context.newPage();
  await other.goto('./');
  await expect.poll(() => host.requests.join()).toMatch(/wordnet[^,]*-b-/);
  await expect
    .poll(() => other.evaluate(async () => !(await navigator.serviceWorker.ready).installing))
    .toBe(true);
  await other.reload();
  expect(await releaseOf(other)).toBe('a');
  await expect(notice(page)).toBeEmpty();

  host.interfere = undefined;
  await expect(async () => {
    await comeBackTo(other);
    await expect(notice(other)).toContainText('A new version is ready', { timeout: 5000 });
  }).toPass();
  await expect(notice(page)).toContainText('Your work goes on');
  await expect(button(notice(page), 'Reload')).toBeHidden();
  await checkView(page, 'update-during-a-run');
  await button(notice(other), 'Reload').click();
  await expect.poll(() => releaseOf(other).catch(() => '')).toBe('b');

  // The old tab finishes, then loads a screen and a worker that the host no longer has.
  held.release();
  await expectState(page, 'Complete');
  expect(sortedNumbers(server.requests)).toEqual([1, 2, 3, 4]);
  expect((await exportedReport(page)).accuracy).toMatchObject({ value: 1, n: 4 });
  await scoreOpenAnswers(page);
  await expect(summary(page)).toContainText('METEOR');
  expect(await releaseOf(page)).toBe('a');
  await expect(button(notice(page), 'Reload')).toBeVisible();

  // The next visit, offline, has the new version, its runtime, and none of the old files.
  const run = page.url();
  await page.close();
  await cutOff(host, other);
  await other.goto(run);
  await other.reload();
  await expect.poll(() => keptFiles(other)).not.toMatch(/-a-[\w-]{8}\.js/);
  await unfold(other, 'BERTScore');
  await other.getByRole('combobox', { name: 'Precision' }).first().selectOption('int8');
  await button(other, /add BERTScore/i).click();
  await expect(summary(other)).toContainText('BERTScore', { timeout: 90_000 });
  await expect(notice(other)).toBeEmpty();

  // A host that now has something else in this folder is not hidden by the copy.
  host.interfere = () => undefined;
  host.folders.delete(FOLDER);
  await comeBackTo(other);
  await expect(button(notice(other), 'Reload')).toBeVisible();
  host.interfere = () => ({ body: '<title>Moved</title>' });
  await button(notice(other), 'Reload').click();
  await expect(other).toHaveTitle('Moved');
});
