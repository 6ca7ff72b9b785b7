// Measures the memory and time that 64 frames take, as a video gets longer. Needs ffmpeg, ps and
// 3 GB of temporary space: npx tsx scripts/benchmark-frames.ts [--zipped]
import { execFileSync } from 'node:child_process';
import { createReadStream, createWriteStream, mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { createDeflateRaw } from 'node:zlib';
import { planFrames } from '../src/media/frame-plan';
import type { FrameSettings, VideoProbe } from '../src/media/types';
import type { FileLocation } from '../src/pack/files';
import { openSourcePage } from './source-page';

const SETTINGS: FrameSettings = {
  sampling: { kind: 'count', count: 64 },
  maxSidePixels: 512,
  quality: 0.8,
};
const CASES = [
  { minutes: 1, format: 'mp4', deflated: false },
  { minutes: 10, format: 'mp4', deflated: false },
  { minutes: 60, format: 'mp4', deflated: false },
  { minutes: 60, format: 'mkv', deflated: false },
  { minutes: 60, format: 'mp4', deflated: true },
  { minutes: 10, format: 'mkv', deflated: true },
].filter(({ deflated }) => deflated || !process.argv.includes('--zipped'));

const folder = mkdtempSync(join(tmpdir(), 'throughline-frames-'));
const ffmpeg = (args: string): Buffer =>
  execFileSync('ffmpeg', ['-v', 'error', '-y', ...args.split(' ')], { cwd: folder });

try {
  ffmpeg(
    '-f lavfi -i testsrc2=size=1280x720:rate=30:duration=10 -c:v libx264 -preset veryfast -b:v 2500k -g 60 clip.mp4',
  );
  for (const { minutes, format, deflated } of CASES) {
    const video = join(folder, `video.${format}`);
    ffmpeg(`-stream_loop ${minutes * 6 - 1} -i clip.mp4 -c copy video.${format}`);
    const location: FileLocation = { source: video, size: statSync(video).size };
    const measured = await measure(deflated ? await deflate(location) : location);
    const fileMB = Math.round(location.size / 1e6);
    console.log(JSON.stringify({ minutes, format, deflated, fileMB, ...measured }));
    rmSync(video);
  }
} finally {
  rmSync(folder, { recursive: true });
}

/** The bytes of a compressed zip entry, without the zip around them. */
async function deflate({ source, size }: FileLocation): Promise<FileLocation> {
  const packed = `${source}.deflated`;
  await pipeline(
    createReadStream(source),
    createDeflateRaw({ level: 0 }),
    createWriteStream(packed),
  );
  const compressedSize = statSync(packed).size;
  return {
    source: packed,
    size,
    zipEntry: { name: 'video', dataOffset: 0, compressedSize, method: 'deflated' },
  };
}

/** In a new browser, counting all of its processes. */
async function measure(location: FileLocation): Promise<object> {
  const { page, close } = await openSourcePage('src/media/video-decoder.ts');
  let timer: NodeJS.Timeout | undefined;
  try {
    const session = await page.context().browser()!.newBrowserCDPSession();
    const residentMB = async (): Promise<number> => {
      const { processInfo } = await session.send('SystemInfo.getProcessInfo');
      const ids = processInfo.map(({ id }) => id).join(',');
      const sizes = execFileSync('ps', ['-o', 'rss=', '-p', ids], { encoding: 'utf8' });
      return (sizes.split('\n').reduce((sum, size) => sum + Number(size), 0) * 1024) / 1e6;
    };
    await page.setInputFiles('input', location.source);
    await page.evaluate(`void (window.decoder =
      source.createVideoDecoder(async () => document.querySelector('input').files[0]))`);
    const idleMB = await residentMB();
    const readings: Promise<number>[] = [];
    timer = setInterval(() => readings.push(residentMB()), 200);

    const startMs = performance.now();
    const probe = await page.evaluate<VideoProbe>(`decoder.probe(${JSON.stringify(location)})`);
    if (probe.kind !== 'ok') return { failed: probe.reason };
    const checkedMs = performance.now();
    const args = JSON.stringify([location, planFrames(probe.info, SETTINGS)]);
    const frames = await page.evaluate(`decoder.frames(...${args}).then((all) => all.length)`);
    const endMs = performance.now();
    clearInterval(timer);
    return {
      frames,
      addedMB: Math.round(Math.max(...(await Promise.all(readings))) - idleMB),
      checkSeconds: Math.round((checkedMs - startMs) / 100) / 10,
      framesSeconds: Math.round((endMs - checkedMs) / 100) / 10,
    };
  } finally {
    clearInterval(timer);
    await close();
  }
}
