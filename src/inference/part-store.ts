import { isStorageFull } from '../base/storage-full';
import { sha256Hex, type FilePart } from './file-parts';
import type { HubModel } from './manifest';

/** One model's parts in the browser's cache. A part is stored whole and checked, or not at all. */
export interface PartStore {
  has(part: FilePart): Promise<boolean>;
  read(part: FilePart): Promise<Blob | undefined>;
  /** Stores nothing and returns false when `data` is not that part. */
  putIfIntact(part: FilePart, data: Uint8Array<ArrayBuffer>): Promise<boolean>;
  clear(): Promise<void>;
}

export function openPartStore(model: HubModel): PartStore {
  if (typeof caches === 'undefined') {
    throw new Error(
      'This browser cannot keep models for this page. Open it over https or from this computer.',
    );
  }
  const cacheName = `throughline-model-${model.id}`;
  // A cache key must be a URL. This one is never requested.
  const key = (part: FilePart): string => `${location.origin}/model-parts/${part.sha256}`;
  const find = (part: FilePart): Promise<Response | undefined> =>
    caches.match(key(part), { cacheName });
  // Settings asks at once for every part of every model, and most models have none.
  let looking: Promise<boolean> | undefined;
  const hasAny = (): Promise<boolean> =>
    (looking ??= caches.has(cacheName).finally(() => (looking = undefined)));

  return {
    has: async (part) => (await hasAny()) && (await find(part)) !== undefined,
    read: async (part) => (await find(part))?.blob(),
    async putIfIntact(part, data) {
      if ((await sha256Hex(data)) !== part.sha256) return false;
      try {
        await (await caches.open(cacheName)).put(key(part), new Response(data));
      } catch (cause) {
        throw new Error(
          `${isStorageFull(cause) ? 'There is no room' : 'The browser failed'} to store ${model.label} ` +
            `(${Math.ceil(model.downloadBytes / 1e6)} MB). Free some disk space, remove another ` +
            'model or leave private browsing, then try again.',
          { cause },
        );
      }
      return true;
    },
    async clear() {
      await caches.delete(cacheName);
    },
  };
}
