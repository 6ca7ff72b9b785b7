import { appendFile, mkdir, readFile, truncate, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Uint8ArrayReader, Uint8ArrayWriter, ZipWriter } from '@zip.js/zip.js';
import { hasSharedData, sharedData } from '../support/shared-data';
import { clip, file, numberedPack, numberedTable, sortedNumbers } from './support/packs';
import {
  addPack,
  button,
  chooseModel,
  expectState,
  pick,
  start,
  statusLink,
  summary,
  unfold,
} from './support/steps';
import { expect, test } from './support/test';

test('the sample plays, and survives a reload', async ({ page }) => {
  await page.goto('#/packs/sample');
  await expect(page.getByText('Ready', { exact: true })).toBeVisible();
  await page.reload();

  await page.getByLabel('Dimension').selectOption('Alignment');
  await page.getByRole('button', { name: 'missing passage' }).first().click();
  await button(page, /^Gap/).click();
  const showing = (video: HTMLVideoElement) =>
    video.readyState >= 2 && (video.textTracks[0]!.activeCues![0] as VTTCue | undefined)?.text;
  const reference = await page.locator('.option span').last().textContent();
  await expect.poll(() => page.locator('video').evaluate(showing)).toBe(reference);
});

async function folderOf(folder: string, files: ReturnType<typeof numberedPack>) {
  await mkdir(folder, { recursive: true });
  for (const { name, buffer } of files) await writeFile(join(folder, name), buffer);
  return folder;
}

test('a zip and a dropped folder are read like loose files', async ({ page, context }, info) => {
  const zip = new ZipWriter(new Uint8ArrayWriter());
  for (const { name, buffer } of numberedPack(4)) {
    await zip.add(`show/${name}`, new Uint8ArrayReader(buffer));
  }
  await addPack(page, [file('show.zip', Buffer.from(await zip.close()))], 'packs');
  await expect(page.getByText('4 of 4 questions have a video that decodes')).toBeVisible();

  await page.goto('#/packs');
  // More files than a folder gives in one reading, and the videos a level down.
  const fillers = Array.from({ length: 120 }, (_, at) => file(`${at}.md`, ''));
  const folder = await folderOf(info.outputPath('show'), [...fillers, numberedTable(3)]);
  await folderOf(join(folder, 'videos'), numberedPack(3).slice(1));
  const { x, y } = (await page.getByText('Drop videos').boundingBox())!;
  const browser = await context.newCDPSession(page);
  const data = { items: [], files: [folder], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const) {
    await browser.send('Input.dispatchDragEvent', { type, x, y, data });
  }
  await expect(page.getByText('3 of 3 questions have a video that decodes')).toBeVisible();
  await page.getByLabel('Episode').selectOption('two.webm');
  await expect(page.getByRole('heading', { name: '1 question' })).toBeVisible();
});

test('a pack that opens while someone types leaves the keyboard where it is, and its bad row can be corrected', async ({
  page,
}) => {
  const table = (answer: string) =>
    file('q.csv', `video,question,A,B,answer\nv,One?,x,y,A\nv,Two?,x,y,${answer}`);
  await page.goto('#/test/new');
  const choosing = page.waitForEvent('filechooser');
  await button(page, 'Choose files').click();
  const address = page.getByLabel('Server URL');
  await address.fill('http://127.0');
  await (await choosing).setFiles([table('F'), clip('v.mp4')]);
  await expect(page.getByText(/q\.csv.*row 3/)).toBeVisible();
  await expect(page.getByText('1 of 1 question has a video')).toBeVisible();
  await page.keyboard.type('.0.1/v1');
  await expect(address).toHaveValue('http://127.0.0.1/v1');

  await unfold(page, 'Add or replace files');
  await pick(page, button(page, 'Choose files'), [table('B\n')]);
  await expect(page.getByText('2 of 2 questions have')).toBeVisible();
  await expect(page.getByText(/q\.csv.*row 3/)).toHaveCount(0);
});

test('a partial pack runs, and is finished when its videos arrive', async ({ page, server }) => {
  await addPack(page, [
    numberedTable(6, ['one', '7', 'odd']),
    clip('one.mp4'),
    file('odd.mp4', 'Not a video'),
  ]);
  await expect(page.getByText('2 of 6 questions have a video that decodes')).toBeVisible();
  await expect(page.getByText('2 videos cannot be used')).toBeVisible();
  await chooseModel(page, server);
  await start(page);
  await expect(statusLink(page, '2 Answered')).toBeVisible();
  await expect(summary(page)).toContainText('Partial: 2 of 6 questions');

  await page.getByRole('link', { name: 'Add the files to the pack' }).click();
  await unfold(page, 'Add or replace files');
  await pick(page, button(page, 'Choose files'), [
    clip('007.MP4'),
    clip('odd.mp4', 'open-gop.mp4'),
  ]);
  await expect(page.getByText('6 of 6 questions have a video that decodes')).toBeVisible();
  await page.goBack();
  await button(page, 'Retry the failures').click();
  await expectState(page, 'Complete');
  expect(sortedNumbers(server.requests)).toEqual([1, 2, 3, 4, 5, 6]);
});

test('a video that is replaced before any reply is used when the run resumes, and the report outlives its pack', async ({
  page,
  server,
}) => {
  server.options.respond = () => ({ error: 'no-credit' });
  await addPack(page, [numberedTable(2, ['one']), clip('one.mp4')]);
  const packId = page.url().split('/').at(-1);
  await chooseModel(page, server, { provider: 'openai' });
  await start(page);
  await expect(page.getByRole('alert')).toContainText('The run stopped');

  await page.getByRole('link', { name: 'Test', exact: true }).click();
  await unfold(page, 'Add or replace files');
  await pick(page, button(page, 'Choose files'), [clip('one.mp4', 'one-frame.mp4')]);
  await expect(page.getByText('1 file replaced')).toBeVisible();
  await expect(page.getByText('2 of 2 questions have a video that decodes')).toBeVisible();
  await page.goBack();
  server.options.respond = () => 'B';
  await button(page, 'Resume').click();
  await expectState(page, 'Complete');
  expect(server.requests.map(({ images }) => images.length)).toEqual([3, 1, 1]);

  await test.step("a run's report outlives its pack", async () => {
    await page.goto(`#/packs/${packId}`);
    await button(page, 'Remove this pack').click();
    await button(page, 'Remove').click();
    await expect(page).toHaveURL(/#\/packs$/);
    await page.goto('#/runs');
    await page.reload();
    await page.getByRole('link', { name: 'openai/test-model' }).click();
    await expect(summary(page)).toContainText('100.0%');

    await button(page, 'Remove this run').click();
    await button(page, 'Remove').click();
    await expect(page.getByText('No runs yet')).toBeVisible();
  });
});

test('a table with mended video names takes the place of the old one, and finishes its run', async ({
  page,
  server,
}) => {
  const table = (name: string, video: string) =>
    file(name, `video,question,answer\none,Who?,Mara\n${video},Why?,Fear`);
  await addPack(page, [table('quiz.csv', 'second'), ...numberedPack(0).slice(1)]);
  await chooseModel(page, server);
  await start(page);
  await page.getByRole('link', { name: 'Add the files to the pack' }).click();
  await unfold(page, 'Add or replace files');
  await pick(page, button(page, 'Choose files'), [table('quiz (1).csv', 'two')]);
  await expect(page.getByText('The pack had 2 questions and now has')).toBeVisible();
  await button(page, 'Take out quiz.csv').click();
  await expect(page.getByText('2 of 2 questions have a video that decodes')).toBeVisible();

  await page.goBack();
  await button(page, 'Retry the failures').click();
  await expectState(page, 'Complete');
  expect(server.requests).toHaveLength(2);
});

test('a large video is not copied, and is asked for after a reload', async ({
  page,
  server,
}, info) => {
  const folder = await folderOf(info.outputPath('show'), numberedPack(2));
  // An MP4 may end in a box of padding, and the padding takes no room on disk.
  const large = join(folder, 'one.mp4');
  await appendFile(large, Buffer.from('\0\0\0\0free'));
  await truncate(large, 210e6);
  // Nor is anything copied that the pack does not read.
  const unread = Buffer.alloc(12e6);
  await folderOf(folder, [file('.env', unread), file('features.npy', unread)]);
  await folderOf(join(folder, 'node_modules'), [file('package.json', unread)]);

  await page.goto('#/test');
  await pick(page, button(page, 'Choose a folder'), folder);
  await expect(page.getByText('2 of 2 questions have a video that decodes')).toBeVisible();
  await page.reload();
  expect((await page.evaluate(() => navigator.storage.estimate())).usage).toBeLessThan(10e6);

  await chooseModel(page, server);
  await expect(page.getByText('Only 1 of the 2 questions can be asked now')).toBeVisible();
  await start(page);
  await expect(statusLink(page, '1 Answered')).toBeVisible();
  await expect(statusLink(page, '1 Pending')).toBeVisible();
  const zone = page.getByRole('group', { name: 'Drop one.mp4 again' });
  await pick(page, button(zone, 'Choose files'), large);
  await expect(zone).toHaveCount(0);
  await button(page, 'Resume').click();
  await expectState(page, 'Complete');
});

test("DVBench's missing videos are listed with their links", async ({ page }) => {
  test.skip(!hasSharedData, 'The public test data is not beside this checkout.');
  const questions = await readFile(sharedData('dvbench', 'sample.jsonl'));
  const links = 'video_id,video_name,url\n1,"Rain, by month",https://videos.example/1\n';
  await addPack(page, [file('DVBench_QA.jsonl', questions), file('video_url.csv', links)], 'packs');
  await expect(page.getByText('DVBench release')).toBeVisible();
  await unfold(page, 'videos cannot be used');
  const coverage = page.getByRole('region', { name: 'Coverage' });
  await expect(coverage.getByRole('link', { name: 'Rain, by month' })).toHaveAttribute(
    'href',
    'https://videos.example/1',
  );
});
