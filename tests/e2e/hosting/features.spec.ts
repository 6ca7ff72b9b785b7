import type { Page } from '@playwright/test';
import { checkView } from '../support/check-screen';
import { file, numberedPack } from '../support/packs';
import { addPack, button, chooseModel, expectState, exportedReport } from '../support/steps';
import { expect, test } from '../support/test';

/** By their paths from `window`. */
const remove = (page: Page, features: string[]) =>
  page.addInitScript((paths) => {
    for (const path of paths) {
      const names = path.split('.');
      const last = names.pop()!;
      delete names.reduce((owner, name) => owner[name], window as never)[last];
    }
  }, features);

const lacks = (page: Page) => page.getByRole('status').filter({ hasText: 'This browser lacks' });

test('a browser that lacks much says so, and still runs what needs none of it', async ({
  page,
  server,
}) => {
  await remove(page, [
    ...['VideoDecoder', 'VideoEncoder', 'AudioEncoder', 'OffscreenCanvas'],
    ...['WebAssembly', 'CompressionStream', 'DecompressionStream', 'caches'],
    ...['locks', 'serviceWorker', 'clipboard', 'storage', 'gpu'].map(
      (name) => `Navigator.prototype.${name}`,
    ),
    'Element.prototype.requestFullscreen',
    'Document.prototype.fullscreenEnabled',
  ]);
  await page.context().route('**/assets/decode-*.js', async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: `delete self.VideoDecoder;${await response.text()}` });
  });
  await page.goto('#/settings');
  await expect(lacks(page).getByRole('listitem')).toHaveCount(7);
  await expect(page.getByText('This browser keeps no offline copy')).toBeVisible();
  await expect(page.getByText('This screen could not be shown')).toBeHidden();

  for (const route of ['experiments', 'compare', 'search', 'studies', 'studio', 'benchmark']) {
    await page.goto(`#/${route}`);
    await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
    await expect(page.getByText('This screen could not be shown')).toBeHidden();
  }
  await page.goto('#/take/link/abc');
  await expect(lacks(page).getByRole('listitem')).toHaveText([/^Compression streams/]);
  await expect(page.getByRole('alert')).toContainText('This browser is too old');

  const subtitles = ['one', 'two'].map((name) =>
    file(`${name}.vtt`, 'WEBVTT\n\n00:00.000 --> 00:01.000\nGreen.\n'),
  );
  await addPack(page, [...numberedPack(2), ...subtitles]);
  await expect(lacks(page)).toContainText(/Use only one.*Frames cannot be taken/s);
  await expect(page.getByText('0 of 2 questions have a video that decodes')).toBeVisible();
  await checkView(page, 'lacking');
  await chooseModel(page, server);
  await page.locator('summary', { hasText: 'Settings' }).click();
  await page.getByRole('checkbox', { name: 'Frames' }).uncheck();
  await button(page, 'Start the run').click();
  await expectState(page, 'Complete');
  expect((await exportedReport(page)).counts).toMatchObject({ answered: 2 });

  await remove(page, ['Worker']);
  await page.reload();
  await expect(lacks(page)).toContainText('Module workers');
  await expectState(page, 'Complete');
});

test('a browser that stores nothing, or cannot read the script, is told what to do', async ({
  page,
}) => {
  await page.addInitScript(() => {
    const refuse = () => {
      throw new DOMException('Access is denied.', 'SecurityError');
    };
    for (const name of ['indexedDB', 'localStorage', 'sessionStorage', 'caches']) {
      Object.defineProperty(window, name, { get: refuse });
    }
  });
  await page.goto('./');
  await page.getByRole('link', { name: 'Test a model' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('This page needs to store data');

  // The engine reports syntax from the future as an uncaught error, which here is expected.
  await page.addInitScript(() => addEventListener('error', (event) => event.preventDefault()));
  await page.route('**/assets/index-*.js', (route) =>
    route.fulfill({ contentType: 'text/javascript', body: 'let later = now |> then;' }),
  );
  await page.reload();
  await expect(page.getByRole('main')).toContainText('This browser is too old');
});
