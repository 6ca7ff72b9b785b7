import { colourStory, stepOf, tellColourStory } from '../support/colour-story';
import { tinyEncoderFiles } from '../support/tiny-encoder';
import { checkScreen } from './support/check-screen';
import { file } from './support/packs';
import {
  addPack,
  button,
  chooseModel,
  expectState,
  exportedReport,
  holdBack,
  pick,
  unfold,
} from './support/steps';
import { expect, test } from './support/test';

const asFiles = (files: object) => Object.entries(files).map(([name, data]) => file(name, data));

test('a PC-DCoT run survives a reload between its steps, and its trace can be stepped through', async ({
  page,
  server,
}) => {
  test.slow();
  await addPack(page, asFiles(colourStory()), 'search');
  await unfold(page, 'Use your own model');
  await pick(page, button(page, 'Choose files'), asFiles(tinyEncoderFiles()));
  await expect(page.getByText('In use')).toBeVisible({ timeout: 90_000 });

  const merges = holdBack();
  server.options.respond = (request) =>
    stepOf(request) === 'merge' ? merges.reply(tellColourStory(request)) : tellColourStory(request);
  await page.goto(page.url().replace('search', 'test'));
  await chooseModel(page, server);
  await unfold(page, 'Settings');
  await page.getByLabel('Method').selectOption('pc-dcot');
  await page.getByLabel('Retrieval model').selectOption({ index: 2 });
  await page.getByLabel('Number of frames').fill('12');
  await checkScreen(page, 'form');
  await button(page, 'Start the run').click();

  const sent = (step: string) => server.requests.filter((request) => stepOf(request) === step);
  await expect.poll(() => sent('merge').length, { timeout: 90_000 }).toBe(2);
  await page.reload();
  merges.release();
  await expect(page.getByRole('heading', { name: '2 questions not asked yet' })).toBeVisible();
  await button(page, 'Resume').click();
  await expectState(page, 'Complete');
  expect(['extract', 'event', 'character', 'answer'].map((step) => sent(step).length)).toEqual([
    2, 2, 2, 2,
  ]);
  expect((await exportedReport(page)).counts).toMatchObject({ correct: 1, fallbacks: 2 });
  await checkScreen(page, 'report');

  await page.goto(`${page.url()}/questions/q1`);
  const steps = page.getByRole('region', { name: 'Steps' });
  await button(steps, 'Next step').click();
  await button(steps, 'Next step').click();
  await expect(steps.getByRole('heading')).toHaveText('All turns blue');
  await expect(steps.getByText('Notes on a <b>event</b>, from 8 frames.')).toBeVisible();
  await expect(page.getByRole('img', { name: 'Bea Blue: found at 0:08 to 0:12' })).toBeVisible();
  await expect(page.getByRole('list', { name: 'Frames sent' }).getByRole('img')).toHaveCount(8);
  await expect
    .poll(() => page.locator('video').evaluate((video) => Math.floor(video.currentTime)))
    .toBe(8);
  await expect(page.getByText('Bea → Bea Blue')).toBeVisible();
  await checkScreen(page, 'trace');
});
