import { baseName, extensionOf, foldersOf } from '../../base/paths';
import { requireWithin } from '../../formats/limits';
import { fileKind, isClutter } from '../file-kinds';
import type { HubSource } from '../questions/types';
import { hubName, type HubAddress } from './address';
import { archiveOf } from './archives';
import { hubRefusal, send } from './requests';
import { keyOf, recalled, remember } from './shelf';
import type { Found, RemoteAccess, WebFile } from './types';

interface HubFile {
  path: string;
  size: number;
  oid?: string;
}

/** The Hub's client, with this product's patience, token rule and messages. */
async function hubClient(access: RemoteAccess): Promise<{
  client: typeof import('./hub-client');
  options: { hubUrl: string; fetch: typeof fetch };
}> {
  const fetch: RemoteAccess['fetch'] = async (url, init) => {
    const response = await send(String(url), { ...init, toHub: true }, access);
    if (response.ok) return response;
    await response.body?.cancel();
    if (response.status === 404 && /\/tree\/\w+\//.test(String(url))) return Response.json([]);
    throw hubRefusal(response, String(url), !!access.hub.token);
  };
  return { client: await import('./hub-client'), options: { hubUrl: access.hub.endpoint, fetch } };
}

async function commitOf(
  { repository, revision = 'main' }: HubAddress,
  access: RemoteAccess,
): Promise<string> {
  if (/^[\da-f]{40}$/.test(revision)) return revision;
  const { client, options } = await hubClient(access);
  const { sha } = await client.datasetInfo({
    name: repository,
    revision,
    additionalFields: ['sha'],
    ...options,
  });
  if (/^\w+$/.test(sha ?? '')) return sha;
  throw new Error(`${access.hub.endpoint} did not say which commit of ${repository} is meant.`);
}

/** A commit cannot change, so its list is fetched once. */
async function filesIn(
  repository: string,
  commit: string,
  folder: string,
  access: RemoteAccess,
): Promise<HubFile[]> {
  const key = keyOf('tree', access.hub.endpoint, repository, commit, folder);
  const known = await recalled<HubFile[]>(access.shelf, key);
  if (known) return known;
  const { client, options } = await hubClient(access);
  const repo = { type: 'dataset', name: repository } as const;
  const files: HubFile[] = [];
  const entries = client.listFiles({
    repo,
    revision: commit,
    path: folder,
    recursive: true,
    ...options,
  });
  for await (const { type, path, size, oid, lfs } of entries) {
    if (type === 'file')
      requireWithin('packFiles', files.push({ path, size, oid: lfs?.oid ?? oid }));
  }
  await remember(access.shelf, key, files);
  return files;
}

/** Whether a path is, or lies under, what a pattern names. Naming a part of an archive names all. */
function matcher(pattern: string): (file: HubFile) => boolean {
  const source = pattern.replace(/[^\w*]/g, '\\$&').replace(/\*+/g, '[^/]*');
  const named = new RegExp(`^${source}(/|$)`);
  const archive = JSON.stringify(archiveOf(pattern) ?? null);
  return ({ path }) => !pattern || named.test(path) || JSON.stringify(archiveOf(path)) === archive;
}

const isUsable = ({ path }: HubFile): boolean =>
  !isClutter(path) && !path.split('/').includes('..') && !!(fileKind(path) ?? archiveOf(path));
const mayHoldVideos = ({ path }: HubFile): boolean =>
  fileKind(path) === 'video' || !!archiveOf(path);

/**
 * The files that a name on the Hub stands for, at one commit. `source` knows which of a benchmark's
 * files matter. A path that holds no video gets those of the rest of the data set, if it `isAlone`.
 */
export async function findOnHub(
  address: HubAddress,
  source: HubSource | undefined,
  isAlone: boolean,
  access: RemoteAccess,
): Promise<Found> {
  const { repository, path } = address;
  access.onStatus?.(`Listing ${repository}`);
  const commit = await commitOf(address, access);
  const list = async (folder: string): Promise<HubFile[]> =>
    (await filesIn(repository, commit, folder, access)).filter(isUsable);
  const patterns = (source?.files ?? ['']).map(matcher);
  const published = async (): Promise<HubFile[]> =>
    (await list('')).filter((file) => patterns.some((fits) => fits(file)));

  // A data set may be far larger than the folder that is wanted of it.
  const isFolder = !extensionOf(path) && !path.includes('*');
  const inFolder = path && isFolder ? await list(path) : [];
  const named = !path
    ? await published()
    : inFolder.length
      ? inFolder
      : (await list('')).filter(matcher(path));
  const name = hubName({ ...address, revision: undefined });
  if (!named.length)
    throw new Error(`${name} holds no table, video or archive. Check the address.`);

  const folders = new Set(named.map((file) => foldersOf(file.path).join('/')));
  const helps = ({ path }: HubFile): boolean =>
    /^(pack|columns)\.json$/i.test(baseName(path))
      ? [...folders].some((folder) =>
          `/${folder}/`.startsWith(`/${[...foldersOf(path), ''].join('/')}`),
        )
      : fileKind(path) !== 'table';
  const own = new Set(named.map((file) => file.path));
  const borrows = path && isAlone && !named.some(mayHoldVideos);
  const borrowed = borrows
    ? (await published()).filter((file) => !own.has(file.path) && helps(file))
    : [];

  const webFile = ({ path, size, oid = commit }: HubFile): WebFile => ({
    path: `${baseName(repository)}/${path}`,
    url: `${access.hub.endpoint}/datasets/${repository}/resolve/${commit}/${path.split('/').map(encodeURIComponent).join('/')}`,
    size,
    version: oid,
    isPinned: true,
    // A benchmark names only the archives that it needs, and its subtitles may be tables.
    ...(!own.has(path) && !source?.files && archiveOf(path) && { withoutTables: true }),
  });
  return {
    origin: { address: name, revision: commit },
    files: [...named, ...borrowed].map(webFile),
  };
}
