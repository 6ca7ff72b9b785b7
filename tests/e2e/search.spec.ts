import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { BLUE_PORTRAIT, COLOURS_VIDEO, tinyEncoderFiles } from '../support/tiny-encoder';
import { useTinyModels } from '../support/tiny-models';
import { checkScreen } from './support/check-screen';
import { file } from './support/packs';
import { addPack, button, pick, unfold } from './support/steps';
import { expect, test } from './support/test';

const PATIENT = { timeout: 90_000 };
const colours = readFileSync(COLOURS_VIDEO);
const MODEL = Object.entries(tinyEncoderFiles()).map(([name, data]) =>
  file(name, Buffer.from(data)),
);

/** Both episodes mark the red seconds as "blue", which only an adapter can learn. */
const PACK = [
  file('one.mp4', colours),
  file('two.mp4', Buffer.concat([colours, Buffer.from('\0\0\0\bfree')])),
  file('bea.png', readFileSync(BLUE_PORTRAIT)),
  file(
    'pack.json',
    JSON.stringify({
      format: 1,
      title: 'Colours',
      series: [
        {
          id: 'colours',
          title: 'Colours',
          episodes: ['one.mp4', 'two.mp4'],
          characters: [{ name: 'Bea', portrait: 'bea.png' }],
        },
      ],
      spans: ['one.mp4', 'two.mp4'].flatMap((video) =>
        ['blue', 'a blue sky'].map((label) => ({
          video,
          kind: 'event',
          label,
          start_s: 0,
          end_s: 4,
        })),
      ),
    }),
  ),
];

const matches = (page: Page) => page.getByRole('list', { name: 'Matches' }).getByRole('button');

async function search(page: Page, text: string) {
  await page.getByRole('searchbox').fill(text);
  await button(page, 'Search').click();
  await expect(page.getByRole('heading', { name: `for “${text}”` })).toBeVisible(PATIENT);
}

async function save(page: Page, name: string) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFileSync(await download.path());
}

test('a dropped video is searched with the listed model, which no link downloads', async ({
  page,
  context,
}) => {
  const hub = await useTinyModels(context);
  await addPack(page, [file('one.mp4', colours)], 'search');
  await page.goto(`${page.url()}?text=red`);
  await page.reload();
  await expect(button(page, /^Download .* now$/)).toBeVisible();
  await expect(button(page, 'Search')).toBeEnabled(PATIENT);
  expect(hub.requests).toEqual([]);

  await search(page, 'red');
  await expect(page.getByText('Embedded on WebAssembly')).toBeVisible();
  const found = await matches(page).allInnerTexts();

  // The index and the text's vector are stored, so no model is run again.
  await page.reload();
  await expect(matches(page)).toHaveText(found, { ...PATIENT, useInnerText: true });
  await expect(page.getByText('Embedded on')).toBeHidden();
});

test("a person's own model finds texts and portraits, and an adapter is trained for it", async ({
  page,
}) => {
  test.slow();
  await addPack(page, PACK, 'search');
  await unfold(page, 'Use your own model');
  const broken = MODEL.with(0, file('vision_model.onnx', 'words'));
  await pick(page, button(page, 'Choose files'), broken);
  await expect(page.getByRole('alert')).toContainText('vision_model.onnx is not an ONNX', PATIENT);
  await pick(page, button(page, 'Choose files'), MODEL);
  await expect(page.getByText('In use')).toBeVisible(PATIENT);

  await search(page, 'green');
  await expect(matches(page)).toHaveText([/0:04.0 to 0:08.0/]);
  await expect(page.getByRole('img', { name: 'green: found at 0:04 to 0:08' })).toBeVisible();
  const playedSeconds = () => page.locator('video').evaluate((video) => video.currentTime);
  await expect.poll(playedSeconds).toBeGreaterThan(4);

  await button(page, 'Bea').click();
  await expect(matches(page)).toHaveText([/0:08.0 to 0:12.0/], PATIENT);
  await pick(page, button(page, 'Choose a portrait'), [file('me.jpg', 'words')]);
  await expect(page.getByRole('alert')).toContainText('me.jpg is not a picture');

  await unfold(page, "Train on this pack's spans");
  await button(page, 'Train an adapter').click();
  await expect(page.getByRole('row', { name: 'Text 0.0% 100.0% Yes 2 2' })).toBeVisible(PATIENT);
  await search(page, 'blue');
  await expect(matches(page).first()).toHaveText(/0:00.0 to 0:04.0/);
  expect(String(await save(page, 'Export image-text pairs'))).toContain('"text":"a blue sky"');
  const adapter = await save(page, 'Save its file');

  await unfold(page, 'Retrieval settings');
  await checkScreen(page, 'search');

  await button(page, 'Remove the adapter').click();
  await button(page, 'Remove').click();
  await page.reload();
  await expect(matches(page)).toHaveText([/0:08.0 to 0:12.0/], PATIENT);
  await unfold(page, "Train on this pack's spans");
  await pick(page, button(page, "Open an adapter's file"), [file('adapter.json', adapter)]);
  await expect(matches(page).first()).toHaveText(/0:00.0 to 0:04.0/, PATIENT);
});
