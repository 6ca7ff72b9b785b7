import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { zipSync } from 'fflate';
import { secondsHeard } from '../../support/tones';
import { checkScreen } from '../support/check-screen';
import { clip, file } from '../support/packs';
import { addPack, button, pick, unfold } from '../support/steps';
import { expect } from '../support/test';
import { PUBLIC_PAGE, serveOrigins, test } from './devices';
import { choose, goOn, saved, withoutWarmUp } from './steps';

const FOLDER = 'https://packs.example/old/';
const bytesOf = (fixture: string) => clip('', fixture).buffer;
const jpegs = bytesOf('mjpeg.avi')
  .toString('latin1')
  .match(/\xff\xd8\xff.*?\xff\xd9/gs)!;
const FILES: Record<string, Buffer> = {
  'questions.csv': Buffer.from(
    [
      'video,type,question,A,B,answer,clip_start_s,clip_end_s,gap_start_s,gap_end_s',
      'a,choice,First?,yes,no,A,1,4,,',
      'a,cloze,He said: [Insert subtitle here],,,a secret,1,4,2,3',
      ...['b', 'c', 'd'].map((video) => `${video},choice,And ${video}?,yes,no,A,,,,`),
    ].join('\n'),
  ),
  'pack.json': Buffer.from('{"frame_rate": 1}'),
  'a.avi': bytesOf('b-frames.avi'),
  'a.vtt': Buffer.from('WEBVTT\n\n00:02.000 --> 00:03.000\na secret\n'),
  'b.mkv': bytesOf('ass-tracks.mkv'),
  ...Object.fromEntries(jpegs.map((jpeg, at) => [`c/${at}.jpg`, Buffer.from(jpeg, 'latin1')])),
  'd.mp4': bytesOf('b-frames.mp4'),
};

/** Watches the four videos, in whichever order they come. */
async function takePart(page: Page, lookAtClip: () => Promise<void>) {
  const lengths: number[] = [];
  const video = page.locator('video');
  while (lengths.length < 4) {
    await expect(button(page, 'Go to the questions')).toBeVisible();
    await expect(video).toHaveJSProperty('videoWidth', 192);
    lengths.push(await video.evaluate(({ duration }: HTMLVideoElement) => Math.round(duration)));
    const isClip = lengths.at(-1) === 3;
    if (isClip) await lookAtClip();
    await button(page, 'Play').click();
    await expect
      .poll(() => video.evaluate(({ played }: HTMLVideoElement) => played.length))
      .toBe(1);
    await goOn(page);
    await choose(page, isClip ? 'First?' : 'And', 'yes');
  }
  return lengths.sort();
}

test('an AVI, a folder of frames and subtitles inside a video go out by link and by file', async ({
  page,
  device,
}) => {
  test.slow();
  const hosted = { ...FILES, 'files.json': Buffer.from(JSON.stringify(Object.keys(FILES))) };
  await page.context().route(`${FOLDER}**`, (route) => {
    const body = hosted[route.request().url().slice(FOLDER.length)];
    return route.fulfill(body ? { body } : { status: 404 });
  });
  await addPack(page, [file('old.zip', Buffer.from(zipSync(FILES)))], 'packs');
  await page.goto('#/studies/new');
  await withoutWarmUp(page);
  await button(page, 'Create the study').click();
  const download = await saved(page, 'Save the study file');
  const study = file(download.suggestedFilename(), await readFile(await download.path()));
  await serveOrigins(page.context());
  await unfold(page, 'Or link to a hosted pack');
  await page.getByLabel('Public address of Throughline').fill(PUBLIC_PAGE);
  await page.getByLabel('Address of the hosted pack').fill(FOLDER);
  await button(page, 'Check and make the link').click();
  const link = await page.getByLabel('Participant’s link').inputValue();

  // As if the organiser's player had known a codec that the participant's lacks.
  hosted['d.mp4'] = bytesOf('ten-bit.mkv');
  // A route would take seconds to hand over FFmpeg, so the link opens on the command's server.
  await page.goto(link.replace(PUBLIC_PAGE, test.info().project.use.baseURL!));
  await button(page, 'Start').click();
  const byLink = await takePart(page, async () => {
    await expect(page.getByText('0:01 / 0:04')).toBeVisible();
    await checkScreen(page, 'copied-clip');
  });
  expect(byLink).toEqual([3, 4, 4, 5]);

  // A device fails the test if it fetches FFmpeg.
  const phone = await device();
  await phone.goto('#/take/file');
  await pick(phone, button(phone, 'Choose a file'), [study]);
  await button(phone, 'Start').click();
  const byFile = await takePart(phone, async () => {
    await expect(phone.getByText('0:01 / 0:04')).toBeVisible();
    const sound = await phone.locator('video').evaluate(async ({ src }: HTMLVideoElement) => {
      const bytes = await (await fetch(src)).arrayBuffer();
      return (await new OfflineAudioContext(1, 1, 16_000).decodeAudioData(bytes)).getChannelData(0);
    });
    expect(secondsHeard(sound)).toEqual([1, 3]);
  });
  expect(byFile).toEqual([3, 4, 5, 8]);
});
