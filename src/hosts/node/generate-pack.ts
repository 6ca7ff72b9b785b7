import { Option, type Command } from 'commander';
import { mkdir, readdir, rm, rmdir, writeFile } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { dirname, join } from 'node:path';
import { inLanes } from '../../base/in-lanes';
import { countOf } from '../../base/wording';
import {
  DEFAULT_SEED,
  DEFAULT_VIDEOS,
  KINDS,
  MOST_VIDEOS,
  TEST_SIZES,
  type PackOptions,
  type TestOptions,
} from '../../generator/options';
import type { GeneratedFiles } from '../../generator/pack-files';
import { LEVELS } from '../../generator/types';
import { FILM_EXTENSION, isClutter } from '../../pack/file-kinds';
import { showProgress, tell } from './caller';
import { cannotBe, codeOf, UsageError } from './errors';
import { withBrowser } from './headless/browser';
import { somePath, wholeNumber } from './run/flag-values';

export interface GenerateFlags extends Partial<PackOptions> {
  out?: string;
  test?: TestOptions['size'];
  textOnly?: boolean;
  drawn?: boolean;
}

type Keep = (path: string, content: string | Uint8Array) => Promise<unknown>;

/** An encoder uses more than one thread. */
const ENCODERS = Math.min(8, Math.max(2, Math.floor(availableParallelism() / 2)));

export const outOption = (): Option =>
  new Option('--out <dir>', 'a new or empty folder for the pack').argParser(somePath);

export const withGenerateFlags = (command: Command): Command =>
  command
    .addOption(new Option('--kind <kind>', 'one kind of video (by default both)').choices(KINDS))
    .option('--seed <n>', `the same seed gives the same pack (${DEFAULT_SEED})`, wholeNumber(0))
    .option('--videos <n>', `twins included (${DEFAULT_VIDEOS})`, wholeNumber(1, MOST_VIDEOS))
    .option('--level <1..5>', 'one level (by default all)', wholeNumber(1, LEVELS.length))
    .addOption(
      new Option('--test <size>', "one of the page's tests")
        .choices(Object.keys(TEST_SIZES))
        .conflicts(['kind', 'videos', 'level']),
    )
    .option('--text-only', 'leave out the videos and portraits, and so need no browser')
    .addOption(
      new Option('--drawn', 'leave the films as data, which only Throughline plays').conflicts(
        'textOnly',
      ),
    );

/** Hands each of a pack's files to `keep`, and the table last, so that half a pack is no pack. */
export async function makePack(
  { seed = DEFAULT_SEED, videos, kind, level, test, textOnly, drawn }: GenerateFlags,
  keep: Keep,
  signal?: AbortSignal,
): Promise<GeneratedFiles> {
  const { generateFiles } = await import('../../generator/pack-files');
  const files = generateFiles(
    test ? { seed, size: test } : { seed, videos: videos ?? DEFAULT_VIDEOS, kind, level },
    { videoExtension: drawn ? FILM_EXTENSION : 'mp4', withPortraits: !textOnly },
  );
  if (videos && files.films.size !== videos) {
    const series = level ? `, and level ${level} may need several episodes` : '';
    tell(
      `note: This pack has ${files.films.size} videos, not ${videos}. Each has a twin${series}.`,
    );
  }
  if (!textOnly) await draw(files, !!drawn, keep, signal);
  for (const [path, text] of [...files.texts].reverse()) await keep(path, text);
  return files;
}

async function draw(
  { films, portraits }: GeneratedFiles,
  staysData: boolean,
  keep: Keep,
  signal?: AbortSignal,
): Promise<void> {
  await withBrowser(signal, async (browser) => {
    const paths = [...portraits.keys()];
    const jpegs = paths.length
      ? await browser.call('drawPortraits', [[...portraits.values()]])
      : [];
    for (const [at, path] of paths.entries()) await keep(path, jpegs[at]!);
    const encoded = async (film: string): Promise<Uint8Array> =>
      (await browser.fetchFile(await browser.callRepeatable('encodeFilm', [film]))).bytes;
    let done = 0;
    await inLanes(films, ENCODERS, async ([path, film]) => {
      signal?.throwIfAborted();
      showProgress(`Drawing videos: ${done} of ${films.size}`);
      await keep(path, staysData ? film : await encoded(film));
      done++;
    });
  }).catch((error) => Promise.reject(signal?.aborted ? signal.reason : error));
}

/** Writes a pack, and says what it holds. If it fails or is stopped, it removes what it wrote. */
export async function writePack(
  out: string,
  flags: GenerateFlags,
  signal?: AbortSignal,
): Promise<string> {
  await requireEmpty(out);
  const written: Promise<string>[] = [];
  const folders = new Set<string>();
  async function write(path: string, content: string | Uint8Array): Promise<string> {
    try {
      if (await mkdir(dirname(path), { recursive: true })) folders.add(dirname(path));
      await writeFile(path, content, { flag: 'wx' });
      return path;
    } catch (cause) {
      if (codeOf(cause) !== 'EEXIST') await rm(path, { force: true }).catch(() => undefined);
      return cannotBe('written', path)(cause);
    }
  }
  const keep: Keep = (path, content) => written[written.push(write(join(out, path), content)) - 1]!;
  try {
    const { questionCount, films } = await makePack(flags, keep, signal);
    return `${countOf(questionCount, 'question')} and ${countOf(films.size, 'video')}`;
  } catch (error) {
    await Promise.allSettled(written.map(async (path) => rm(await path)));
    await Promise.allSettled([...folders].map((folder) => rmdir(folder)));
    throw error;
  }
}

/** Whatever else lay in the folder would be read as part of the pack. */
async function requireEmpty(out: string): Promise<void> {
  const names = await readdir(out).catch((cause) =>
    codeOf(cause) === 'ENOENT' ? [] : cannotBe('used', out)(cause),
  );
  if (names.some((name) => !isClutter(name))) {
    throw new UsageError(`${out} holds other files, so nothing was written. Choose another --out.`);
  }
}
