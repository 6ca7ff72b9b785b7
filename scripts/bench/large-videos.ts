import { stat } from 'node:fs/promises';
import type { Page } from 'playwright-core';
import { peakMBOf } from './memory';
import { requireCommand, secondsOf, type Row } from './part';
import { runInCommand } from './run-in-command';
import { addPack, fillInRun, openBuiltPage, runToEnd } from './run-in-page';
import { scratchFolder } from './scratch';
import { startSlowServer } from './slow-server';
import { withQuestions, type VideoRun } from './video-run';
import { videoLasting } from './videos';

/** Each is compared with the first of its list. 110 minutes is just over 2 GiB. */
const CASES = [
  { withSound: false, lengthsMinutes: [1, 37, 110] },
  { withSound: true, lengthsMinutes: [1, 37] },
];
const QUESTIONS = 5;

export async function* measure(): AsyncGenerator<Row> {
  requireCommand('ffmpeg', '-version');
  requireCommand('ps');
  const places = { page: inPage, command: (run: VideoRun) => runInCommand(run, scratchFolder()) };
  for (const [place, runIn] of Object.entries(places)) {
    for (const { withSound, lengthsMinutes } of CASES) {
      let reference: Row['reference'];
      for (const minutes of lengthsMinutes) {
        const video = await videoLasting(minutes);
        const { ours, note } = await measureOne(video, withSound, runIn);
        const size = `${minutes} minutes (${((await stat(video)).size / 1e9).toFixed(1)} GB)`;
        const work = `Peak memory, ${size}${withSound ? ' with sound' : ''}, ${place}`;
        if (reference) yield { work, unit: 'MB', ours, reference, target: { atMost: 1.25 }, note };
        reference ??= { name: `${minutes} minute`, value: ours };
      }
    }
  }
}

async function measureOne(
  video: string,
  withSound: boolean,
  runIn: (run: VideoRun) => Promise<void>,
): Promise<Pick<Row, 'ours' | 'note'>> {
  const files = await withQuestions([video], QUESTIONS);
  const { baseUrl, requests, close } = await startSlowServer(2000, 'HTTP/1.1');
  const run = { files, frames: 16, withSound, concurrency: QUESTIONS - 1, baseUrl };
  let seconds = 0;
  const ours = await peakMBOf(async () => (seconds = await secondsOf(() => runIn(run)))).finally(
    close,
  );
  const requestMB = (requests[0]!.bytes / 1e6).toFixed(1);
  return { ours, note: `${seconds.toFixed(0)} s, with requests of ${requestMB} MB.` };
}

async function inPage(run: VideoRun): Promise<void> {
  const { page, close } = await openBuiltPage();
  try {
    await addPack(page, run);
    await fillInRun(page, run);
    await runToEnd(page);
    await playTheEnd(page);
  } finally {
    await close();
  }
}

async function playTheEnd(page: Page): Promise<void> {
  await page.getByRole('link', { name: `${QUESTIONS} Answered` }).click();
  await page.getByRole('link', { name: 'Number 1?' }).click();
  await page.getByRole('list', { name: 'Frames sent' }).getByRole('img').last().waitFor();
  await page.waitForFunction(() => document.querySelector('video')?.readyState);
  await page.locator('video').evaluate((video: HTMLVideoElement) => {
    video.muted = true;
    video.currentTime = video.duration - 2;
    return video.play();
  });
  await page.waitForFunction(() => document.querySelector('video')!.ended);
}
