import { openDatabase } from '../store/database';
import { KeyStore } from '../store/key-store';
import { PackStore } from '../store/pack-store';
import { browserReplyCache } from '../store/reply-cache';
import { RunStore } from '../store/run-store';
import { fullStorage } from './runs/full-storage.svelte';
import { storageState } from './storage-state.svelte';

export const database = await openDatabase(
  undefined,
  () => (storageState.waitsForOlderTab = true),
).catch((cause: unknown) => {
  throw new Error(
    `The browser's storage could not be opened (${cause}). Allow this site to store data.`,
    { cause },
  );
});
storageState.waitsForOlderTab = false;

export const packStore = new PackStore(database);
export const runStore = new RunStore(database);
export const replyCache = browserReplyCache(
  database,
  (shortage) => (fullStorage.shortage = shortage),
);
export const keyStore = new KeyStore(sessionStorage, localStorage);
