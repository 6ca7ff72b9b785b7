import { readdir, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { planFrames } from '../../src/media/frame-plan';
import type { Frame, FrameSettings, VideoProbe } from '../../src/media/types';
import { openSourcePage } from '../source-page';
import { WAYS, type Order, type Way } from './ffmpeg-frames';
import { requireCommand, secondsOf, type Row } from './part';
import { scratchFolder } from './scratch';
import { frameNumbersIn, keyTimesIn, videoLasting } from './videos';

const SETTINGS: FrameSettings = {
  sampling: { kind: 'count', count: 64 },
  maxSidePixels: 512,
  quality: 0.8,
};
/** ffmpeg's commands are ranked on the first `trialFrames`, and the best then takes them all. */
const CASES = [
  { minutes: 1, rounds: 3, trialFrames: 64 },
  { minutes: 30, rounds: 2, trialFrames: 12 },
];

export async function* measure(): AsyncGenerator<Row> {
  requireCommand('ffmpeg', '-version');
  for (const { minutes, ...how } of CASES) {
    const video = await videoLasting(minutes);
    const { page, close } = await openSourcePage('src/media/video-decoder.ts');
    try {
      yield {
        work: `64 frames of a ${minutes}-minute 720p video`,
        ...(await race(page, video, how)),
      };
    } finally {
      await close();
    }
  }
}

async function race(
  page: Page,
  video: string,
  { rounds, trialFrames }: { rounds: number; trialFrames: number },
): Promise<Omit<Row, 'work'>> {
  await page.setInputFiles('input', video);
  await page.evaluate(`void (window.decoder =
    source.createVideoDecoder(async () => document.querySelector('input').files[0]))`);
  const location = JSON.stringify({ source: video, size: (await stat(video)).size });
  const probe = await page.evaluate<VideoProbe>(`decoder.probe(${location})`);
  if (probe.kind !== 'ok') throw new Error(probe.reason);
  const plan = planFrames(probe.info, SETTINGS);
  const takeOurs = (): Promise<unknown> =>
    page.evaluate(
      `decoder.frames(${location}, ${JSON.stringify(plan)}).then((all) => void (window.taken = all))`,
    );

  const ours = [await secondsOf(takeOurs)];
  const frames = await page.evaluate<Frame[]>('taken');
  const timesSeconds = frames.map(({ timeSeconds }) => timeSeconds);
  const order = {
    ...plan,
    video,
    timesSeconds,
    keyTimesSeconds: await keyTimesIn(video),
    folder: scratchFolder(),
  };
  for (const [at, { jpeg }] of frames.entries()) {
    await writeFile(join(order.folder, `${String(at).padStart(2, '0')}.jpg`), jpeg);
  }
  const numbers = await frameNumbersIn(order.folder);
  if (new Set(numbers).size < numbers.length / 2) throw new Error('The frames show no numbers.');
  const trial = { ...order, timesSeconds: timesSeconds.slice(0, trialFrames) };
  const best = await fastestWay(trial, numbers.slice(0, trialFrames));

  const folder = scratchFolder();
  const takeTheirs = (): Promise<unknown> => best.way.take({ ...order, folder });
  const theirs = [await secondsOf(takeTheirs)];
  if (!(await shows(folder, numbers))) throw new Error('ffmpeg took other frames.');
  while (ours.length < rounds) {
    ours.push(await secondsOf(takeOurs));
    theirs.push(await secondsOf(takeTheirs));
  }
  return {
    unit: 's',
    ours: Math.min(...ours),
    reference: { name: 'the best ffmpeg', value: Math.min(...theirs) },
    target: { atMost: 1 },
    note: `ffmpeg did best with ${best.way.name}. On ${trialFrames} frames: ${best.tried.join('; ')}.`,
  };
}

/** Of the ways whose pictures show these frame numbers. */
async function fastestWay(order: Order, numbers: number[]): Promise<{ way: Way; tried: string[] }> {
  let best: { way: Way; seconds: number } | undefined;
  const tried = [];
  for (const way of WAYS) {
    const folder = scratchFolder();
    const lost = best && AbortSignal.timeout(Math.ceil(best.seconds * 1000));
    const seconds = await secondsOf(() => way.take({ ...order, folder }, lost));
    if (lost?.aborted) {
      tried.push(`${way.name}, slower`);
    } else if (!(await shows(folder, numbers))) {
      tried.push(`${way.name}, not the same frames`);
    } else {
      tried.push(`${way.name}, ${seconds.toFixed(2)} s`);
      best = { way, seconds };
    }
  }
  if (!best) throw new Error(`No ffmpeg command gave our frames: ${tried.join('; ')}.`);
  return { way: best.way, tried };
}

const shows = async (folder: string, numbers: number[]): Promise<boolean> =>
  (await readdir(folder)).length === numbers.length &&
  (await frameNumbersIn(folder)).join() === numbers.join();
