import { Option, type Command } from 'commander';
import { readdir, stat } from 'node:fs/promises';
import { basename, dirname, extname, join } from 'node:path';
import { clockTime } from '../base/clock-time';
import { messageOf } from '../base/message-of';
import { cacheFolder } from '../hosts/node/cache-folder';
import { problemLine, tell, tellList } from '../hosts/node/caller';
import { cannotBe, UsageError } from '../hosts/node/errors';
import { findFiles, type DiskFile } from '../hosts/node/find-files';
import { withBrowser, type HeadlessBrowser } from '../hosts/node/headless/browser';
import { loadPack, type DiskPack } from '../hosts/node/load-pack';
import { headlessSources, showIndexing } from '../hosts/node/models/retrieval-sources';
import { PackVideos } from '../hosts/node/pack-videos';
import { oneOf, somePath } from '../hosts/node/run/flag-values';
import {
  readRetrievalFlags,
  withRetrievalFlags,
  type RetrievalFlags,
} from '../hosts/node/run/retrieval-flags';
import { requireWritable } from '../hosts/node/run/workspace';
import { FolderStore } from '../hosts/node/store/folder-store';
import { isUnusableFiles } from '../inference/unusable-files';
import { fileKind } from '../pack/file-kinds';
import type { PackVideo } from '../pack/types';
import { UnreadablePortrait } from '../retrieval/embeddings';
import { bestMatches } from '../retrieval/spans';
import { retrieve } from '../retrieval/retrieve';
import { bestFirst } from '../retrieval/scores';
import { searchedVideo } from '../retrieval/searched-video';
import { languageOfQuery } from '../retrieval/settings';
import type { Query, RetrievalSettings, Retrieved } from '../retrieval/types';
import { watchInterrupts } from './interrupts';
import { columns, EXIT, print, printJson, type ExitCode } from './terminal';

interface SearchFlags extends RetrievalFlags {
  text?: string;
  portrait?: string;
  subtitles: boolean;
  store?: string;
  json?: true;
}

export function withSearchFlags(command: Command): Command {
  command
    .argument('<video>', 'a video file', somePath)
    .addOption(new Option('--text <text>', 'what happens in the picture').conflicts('portrait'))
    .option('--portrait <image>', 'a picture of whom to find', somePath)
    .option('--no-subtitles', 'leave out the subtitles that lie beside the video')
    .option('--store <dir>', 'where indexes are kept (by default beside the models)', somePath)
    .option('--json', "print every frame's score as JSON");
  return withRetrievalFlags(command)
    .addOption(oneOf('--device <name>', 'for the model', ['auto', 'webgpu', 'wasm']))
    .option('--models <dir>', 'take the listed models from here, with no download', somePath);
}

export async function searchCommand(path: string, flags: SearchFlags): Promise<ExitCode> {
  const { query, files } = await readQuery(flags);
  const { loaded, video } = await loadVideo(path, flags.subtitles);
  const choice = await readRetrievalFlags(flags, languageOfQuery(flags.text ?? ''));
  const store = flags.store ?? join(cacheFolder(), 'search');
  await requireWritable('--store', store);

  const { pause: signal } = watchInterrupts();
  async function search(browser: HeadlessBrowser): Promise<Retrieved> {
    const sources = headlessSources({ browser, files: [...loaded.files, ...files], store }, choice);
    const probes = await new PackVideos(loaded, browser, new FolderStore(store)).probe([video.id]);
    const probe = probes.get(video.id)!;
    if (probe.kind === 'undecodable') throw new UsageError(`${path}: ${probe.reason}`);
    const control = { signal, onProgress: showIndexing, allowLearntVideos: true };
    return retrieve(sources, searchedVideo(video, probes), query, choice.settings, control);
  }

  try {
    const found = await withBrowser(signal, search);
    if (flags.json) printJson(asJson(found, choice.settings, video));
    else print(asText(found));
    return EXIT.complete;
  } catch (error) {
    if (error instanceof UnreadablePortrait) throw new UsageError(`--portrait: ${error.message}`);
    if (isUnusableFiles(error)) throw new UsageError(`--retrieval-model: ${messageOf(error)}`);
    if (!signal.aborted) throw error;
    tell('Stopped. The same command goes on from what is indexed.');
    return EXIT.incomplete;
  }
}

async function readQuery(flags: SearchFlags): Promise<{ query: Query; files: DiskFile[] }> {
  const text = flags.text?.trim();
  if (text) return { query: { kind: 'text', text }, files: [] };
  if (!flags.portrait) throw new UsageError('Say what to find, with --text or --portrait.');
  await requireFile(flags.portrait);
  const file = { ...(await findFiles([flags.portrait])).files[0]!, path: flags.portrait };
  const image = { source: file.path, size: file.size };
  return { query: { kind: 'portrait', image }, files: [file] };
}

async function loadVideo(
  path: string,
  withSubtitles: boolean,
): Promise<{ loaded: DiskPack; video: PackVideo }> {
  await requireFile(path);
  const stem = basename(path, extname(path));
  const names = withSubtitles ? await readdir(dirname(path)).catch(() => []) : [];
  const beside = names.filter((name) => name.startsWith(stem) && fileKind(name) === 'subtitles');
  const loaded = await loadPack([path, ...beside.map((name) => join(dirname(path), name))]);
  const [video, ...others] = loaded.pack.videos.filter(({ file }) => file.kind === 'found');
  if (!video || others.length) {
    throw new UsageError(`${path} is not a video. Name one video file.`);
  }
  const used = video.subtitles?.file;
  if (used)
    tellList(loaded.pack.problems.filter(({ where }) => where.startsWith(used)).map(problemLine));
  return { loaded, video };
}

async function requireFile(path: string): Promise<void> {
  const stats = await stat(path).catch(cannotBe('read', path));
  if (!stats.isFile()) throw new UsageError(`${path} is a folder. Name one file.`);
}

function asJson(found: Retrieved, settings: RetrievalSettings, video: PackVideo): object {
  const { timesSeconds, scores, threshold } = found;
  return {
    frames: bestFirst(scores).map((at) => ({ time_s: timesSeconds[at], score: scores[at] })),
    threshold,
    spans: found.spans.map((span) => ({ start_s: span.startSeconds, end_s: span.endSeconds })),
    subtitles: video.subtitles?.file ?? null,
    settings,
  };
}

function asText(found: Retrieved): string {
  const rows = bestMatches(found).map(({ span, timeSeconds, score }) => [
    clockTime(timeSeconds, 1),
    score.toFixed(3),
    span
      ? `${clockTime(span.startSeconds, 1)} to ${clockTime(span.endSeconds, 1)}`
      : 'below the threshold',
  ]);
  return columns([['Best frame', 'Score', 'Span'], ...rows]);
}
