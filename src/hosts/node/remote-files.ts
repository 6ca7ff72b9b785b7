import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { sum } from '../../base/averages';
import { groupBy } from '../../base/group-by';
import { messageOf } from '../../base/message-of';
import { fileSize } from '../../base/wording';
import { BENCHMARKS } from '../../benchmarks/list';
import { mayBeKept } from '../../evaluation/video-room';
import { readBytes } from '../../formats/bytes';
import { hubAddress, hubName } from '../../pack/remote/address';
import { isText, type Downloads } from '../../pack/remote/downloads';
import { FetchFailure } from '../../pack/remote/hosted-request';
import { openRemote, type LargeDownload } from '../../pack/remote/open-remote';
import { TokenNeeded } from '../../pack/remote/requests';
import { keyOf } from '../../pack/remote/shelf';
import type { RemoteAccess } from '../../pack/remote/types';
import type { Origin } from '../../pack/types';
import { hubEndpoint, userCache } from './cache-folder';
import { caller, showProgress, tell } from './caller';
import { UsageError } from './errors';
import type { DiskFile, FoundFiles } from './find-files';
import { nodeFetch } from './node-fetch';
import { diskShelf, downloadFolder, downloadPath, freeBytes } from './store/download-folder';
import { writeWhole } from './store/write-whole';

/** Whoever is at the terminal is asked before a larger download. */
const ASK_ABOVE_BYTES = 2e9;

export interface RemoteOptions {
  /** A run's store. It keeps each data set at the commit that the run began with. */
  store?: string;
  /** For work that needs no video. An archive that can only be read whole then stays closed. */
  withoutVideos?: boolean;
  signal?: AbortSignal;
}

/** As the Hub's own clients find it, so that `hf auth login` counts. */
async function hubToken(): Promise<string | undefined> {
  const { HF_TOKEN, HF_TOKEN_PATH, HF_HOME } = process.env;
  const saved = HF_TOKEN_PATH || join(HF_HOME || join(userCache(), 'huggingface'), 'token');
  return (HF_TOKEN || (await readFile(saved, 'utf8').catch(() => ''))).trim() || undefined;
}

const nodeAccess = async (signal?: AbortSignal): Promise<RemoteAccess> => ({
  fetch: nodeFetch,
  shelf: diskShelf,
  hub: { endpoint: hubEndpoint(), token: await hubToken() },
  signal,
  onStatus: showProgress,
});

const explained = (error: unknown): string =>
  messageOf(error) + (error instanceof TokenNeeded ? ' The token is read from HF_TOKEN.' : '');

/**
 * Says what is about to be fetched. A script cannot answer, so it goes on unasked. `leastBytes` is the
 * room that will do, for work that can remove each video after use.
 */
export async function agreeToFetch(
  { what, bytes, leastBytes }: Pick<LargeDownload, 'what' | 'bytes'> & { leastBytes?: number },
  signal = new AbortController().signal,
): Promise<void> {
  const free = await freeBytes();
  // A disk that fills up would also stop the replies from being stored.
  if ((leastBytes ?? bytes) > free) {
    throw new UsageError(
      `${what} Only ${fileSize(free)} is free for ${downloadFolder()}. Ask fewer questions, delete that folder, or name another with THROUGHLINE_CACHE.`,
    );
  }
  const confirm = bytes && bytes <= ASK_ABOVE_BYTES ? undefined : caller()?.confirm;
  const offer =
    leastBytes && !mayBeKept(bytes, free)
      ? `${what} Only ${fileSize(free)} is free for ${downloadFolder()}, so each is removed once it has been asked about.`
      : `${what} It is kept in ${downloadFolder()}.`;
  if (!confirm) tell(offer);
  else if (!(await confirm(`${offer} Go on?`, signal)))
    throw new UsageError('Nothing was fetched.');
}

export function byteCounter(totalBytes: number): (bytes: number) => void {
  let [arrived, shown] = [0, ''];
  return (bytes) => {
    const total = totalBytes ? ` of ${fileSize(totalBytes)}` : '';
    const text = `Fetching: ${fileSize(Math.min((arrived += bytes), totalBytes || Infinity))}${total}`;
    if (text !== shown) showProgress((shown = text));
  };
}

/** The files at the addresses. Tables and subtitles are on disk, and the rest have their places there. */
export async function findRemoteFiles(
  addresses: string[],
  { store, withoutVideos, signal }: RemoteOptions,
): Promise<FoundFiles & { origins: Origin[] }> {
  let count: ((bytes: number) => void) | undefined;
  async function agree(download: LargeDownload): Promise<boolean> {
    if (withoutVideos && download.holdsVideos) return false;
    await agreeToFetch(download, signal);
    count = byteCounter(download.bytes);
    return true;
  }
  try {
    const pins = await Promise.all(addresses.map((address) => pinOf(address, store)));
    const downloads = await openRemote(
      pins.map(({ address }) => address),
      {
        ...(await nodeAccess(signal)),
        releases: BENCHMARKS,
        allowsHttp: true,
        agree,
        onBytes: (bytes) => count?.(bytes),
        onNote: tell,
      },
    );
    const { origins, problems } = downloads.listing;
    for (const { keep } of pins) await keep?.(origins);
    return { files: diskFiles(downloads), problems, origins };
  } catch (cause) {
    signal?.throwIfAborted();
    throw new UsageError(explained(cause), { cause });
  }
}

/** The address at the commit that the store has for it, or else a way to note the present one. */
async function pinOf(
  address: string,
  store: string | undefined,
): Promise<{ address: string; keep?(origins: Origin[]): Promise<void> }> {
  const onHub = hubAddress(address, hubEndpoint());
  if (!onHub || !store) return { address };
  const file = join(
    store,
    'revisions',
    keyOf(hubEndpoint(), onHub.repository, onHub.revision ?? 'main'),
  );
  const name = hubName({ ...onHub, revision: undefined });
  const kept = await readFile(file, 'utf8').catch(() => '');
  if (kept) {
    tell(`${name} stays at commit ${kept.slice(0, 12)}, which ${store} began with.`);
    return { address: hubName({ ...onHub, revision: kept }) };
  }
  return {
    address,
    // A store that cannot be written is reported when the work starts.
    keep: (origins) =>
      writeWhole(file, origins.find((each) => each.address === name)!.revision!).catch(() => {}),
  };
}

function diskFiles(downloads: Downloads): DiskFile[] {
  return downloads.members.map((member) => {
    const { path, size } = member;
    const key = downloads.keyOf(path);
    async function read(start: number, end: number): Promise<Uint8Array<ArrayBuffer>> {
      const kept = await diskShelf.get(key);
      if (!kept) throw new Error('it has not been fetched');
      return readBytes(kept, start, end);
    }
    const file = { path, size, modifiedMs: 0, read, diskPath: downloadPath(key), stamp: [key] };
    return { ...file, downloads, ...(!isText(member) && { isRemote: true as const }) };
  });
}

const byDownloads = (files: DiskFile[]): [Downloads, DiskFile[]][] =>
  [...groupBy(files, ({ downloads }) => downloads)].flatMap(([downloads, own]) =>
    downloads ? [[downloads, own]] : [],
  );

const pathsOf = (files: DiskFile[]): string[] => files.map(({ path }) => path);

/** Those of the files that are still on the web. */
export async function unfetched(files: DiskFile[]): Promise<DiskFile[]> {
  const lacking = byDownloads(files).map(async ([downloads, own]) => {
    const paths = new Set(await downloads.lacking(pathsOf(own), { shelf: diskShelf }));
    return own.filter(({ path }) => paths.has(path));
  });
  return (await Promise.all(lacking)).flat();
}

export const bytesToFetch = (files: DiskFile[]): number =>
  sum(byDownloads(files).map(([downloads, own]) => downloads.bytesFor(pathsOf(own))));

/** Those of the files that can be fetched again by themselves. */
export const separateFiles = (files: DiskFile[]): DiskFile[] =>
  files.filter(({ downloads, path }) => downloads?.separate([path]).length);

export async function removeFetched(files: DiskFile[]): Promise<void> {
  for (const { downloads, path } of separateFiles(files))
    await diskShelf.remove(downloads!.keyOf(path));
}

export async function fetchFiles(
  files: DiskFile[],
  { signal, onBytes }: Pick<RemoteAccess, 'signal' | 'onBytes'> = {},
): Promise<void> {
  for (const [downloads, own] of byDownloads(files)) {
    await downloads
      .fetch(pathsOf(own), { ...(await nodeAccess(signal)), onBytes })
      .catch((error) => {
        throw error instanceof TokenNeeded ? new FetchFailure(explained(error)) : error;
      });
  }
}
