// Rebuilds the sample in public/, with Chromium and ffmpeg: npx tsx scripts/sample/make.ts
// With --text, only the table, subtitles and lists are written.
import { execFileSync } from 'node:child_process';
import { copyFile, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { openSourcePage } from '../source-page';
import { textFiles } from './pack-files';
import { DURATION_SECONDS, VIDEO_FILE } from './story';

const PUBLIC = resolve(import.meta.dirname, '../../public');
const FPS = 25;
const POSTER_SECONDS = 2;

for (const [path, text] of Object.entries(textFiles())) await writeFile(join(PUBLIC, path), text);

if (!process.argv.includes('--text')) {
  const folder = await mkdtemp(join(tmpdir(), 'throughline-sample-'));
  try {
    await drawPictures(folder);
    encode(folder);
    await copyFile(join(folder, VIDEO_FILE), join(PUBLIC, 'sample', VIDEO_FILE));
  } finally {
    await rm(folder, { recursive: true });
  }
}

async function drawPictures(folder: string): Promise<void> {
  const { page, close } = await openSourcePage('scripts/sample/film.ts');
  async function save(path: string, seconds: number, type: string): Promise<void> {
    const url = await page.evaluate<string>(`source.picture(${seconds}, '${type}')`);
    await writeFile(path, url.split(',')[1]!, 'base64');
  }
  try {
    await save(join(PUBLIC, 'sample-poster.jpg'), POSTER_SECONDS, 'image/jpeg');
    for (let index = 0; index < DURATION_SECONDS * FPS; index++) {
      await save(join(folder, `${index}.png`), index / FPS, 'image/png');
    }
  } finally {
    await close();
  }
}

/** VP9, because some Chromium and Firefox builds come without H.264. */
function encode(folder: string): void {
  const settings = `-v error -framerate ${FPS} -i %d.png
    -vf scale=out_color_matrix=bt709,format=yuv420p
    -colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1 -color_range tv
    -c:v libvpx-vp9 -crf 38 -b:v 0 -g ${FPS * 6} -cpu-used 3 -row-mt 1 -fflags +bitexact`;
  for (const output of ['-pass 1 -f null -', `-pass 2 ${VIDEO_FILE}`]) {
    execFileSync('ffmpeg', `${settings} ${output}`.split(/\s+/), { cwd: folder, stdio: 'inherit' });
  }
}
