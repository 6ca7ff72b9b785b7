import type { Page } from '@playwright/test';
import { SMALL_SAMPLE } from './support/small-sample';
import { button, chooseModel, expectState, holdBack, pick, start } from './support/steps';
import { expect, test } from './support/test';

test.use({ sample: 'real' });

const FIRST_TITLE = 'Sample: The Island That Dimmed Its Lights';
const heading = (page: Page) => page.getByRole('heading', { level: 1 });

/** Leaves the browser as the first release did: with that edition stored under the id `sample`. */
async function storeFirstEdition(page: Page) {
  await page.addInitScript(() => {
    const real = crypto.randomUUID.bind(crypto);
    crypto.randomUUID = () => (location.hash === '#/test/new' ? 'sample' : real());
  });
  await page.goto('#/test/new');
  await pick(page, button(page, 'Choose files'), SMALL_SAMPLE);
  await expect(page).toHaveURL(/#\/test\/sample$/);
}

test('a browser with an earlier sample keeps it and its runs, and gets the current one', async ({
  page,
  server,
}) => {
  test.slow();
  await storeFirstEdition(page);
  await chooseModel(page, server);
  await start(page, { 'Number of frames': 1, 'Sample size': 1 });
  await expectState(page, 'Complete');
  const run = page.url();

  // A download that breaks off stores nothing, and can be tried again.
  const stall = holdBack();
  await page.route('**/gull-point-3.mp4', (route) => stall.reply('').then(() => route.abort()), {
    times: 1,
  });
  await page.goto('#/packs');
  await button(page, 'Use the sample').click();
  await expect(page.getByRole('progressbar', { name: 'Downloading the sample' })).toHaveAttribute(
    'aria-valuenow',
    /^[5-9]\d$/,
  );
  stall.release();
  await expect(
    page.getByText('The sample could not be fetched (sample/gull-point-3.mp4)'),
  ).toBeVisible();

  await page.goto('#/packs/sample');
  await expect(heading(page)).toContainText('Gull Point');
  await expect(page.getByText('Ready', { exact: true })).toBeVisible({
    timeout: 120_000,
  });

  // Both are stored, so neither needs the network.
  await page.route('**/sample/*.*', (route) => route.abort());
  await page.reload();
  await expect(heading(page)).toContainText('Gull Point');
  await page.goto('#/packs');
  await page.getByRole('link', { name: FIRST_TITLE }).click();
  await expect(heading(page)).toHaveText(FIRST_TITLE);
  await expect(page.getByText('16 of 16 questions have a video that decodes')).toBeVisible();

  await page.goto(run);
  await page.getByRole('link', { name: 'Questions', exact: true }).click();
  await page.locator('a[href*="/questions/"]').first().click();
  await expect(page.getByRole('img', { name: 'Frame 1 at' })).toHaveAttribute('src', /./);
});
