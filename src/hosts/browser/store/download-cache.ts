import { isStorageFull } from '../../../base/storage-full';
import { ofBlob, streamOf } from '../../../formats/bytes';
import { FetchFailure } from '../../../pack/remote/hosted-request';
import { sizeIn } from '../../../pack/remote/shelf';
import type { Shelf } from '../../../pack/remote/types';
import { ownCaches } from './own-names';

// The browser's cache streams to disk and stores a thing whole. Backups leave it out.
const CACHE = 'throughline-downloads';

/** A cache key must be a URL. This one is never requested. */
const urlOf = (key: string): string => `${location.origin}/downloads/${key}`;

export const downloadedBlob = async (key: string): Promise<Blob | undefined> =>
  (await caches.match(urlOf(key), { cacheName: CACHE }))?.blob();

export const cacheShelf: Shelf = {
  get: (key) => downloadedBlob(key).then((blob) => blob && ofBlob(blob)),
  async put(key, content) {
    // The browser would report a fault of the content as one of its own.
    const faults: unknown[] = [];
    async function* watched(): AsyncGenerator<Uint8Array> {
      try {
        yield* content;
      } catch (error) {
        faults.push(error);
        throw error;
      }
    }
    try {
      await (await caches.open(CACHE)).put(urlOf(key), new Response(streamOf(watched())));
    } catch (cause) {
      if (faults.length) throw faults[0];
      throw new FetchFailure(
        isStorageFull(cause)
          ? 'The browser has no room for more videos. Remove the fetched files under Settings, and then go on.'
          : 'The browser failed to store what was fetched. Free some space, or leave private browsing.',
        { cause },
      );
    }
  },
  remove: async (key) => void (await (await caches.open(CACHE)).delete(urlOf(key))),
};

export async function downloadedKeys(): Promise<string[]> {
  if (!(await ownCaches()).includes(CACHE)) return [];
  const requests = await (await caches.open(CACHE)).keys();
  return requests.map(({ url }) => url.slice(urlOf('').length));
}

export async function downloadSpace(): Promise<{ count: number; bytes: number }> {
  const keys = await downloadedKeys();
  let bytes = 0;
  for (const key of keys) bytes += sizeIn(key) ?? (await downloadedBlob(key))?.size ?? 0;
  return { count: keys.length, bytes };
}

export const clearDownloads = async (): Promise<void> => void (await caches.delete(CACHE));
