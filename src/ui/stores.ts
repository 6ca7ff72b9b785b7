import { openDatabase } from '../hosts/browser/store/database';
import { pageWholeRecords } from '../hosts/browser/store/headers';
import { KeyStore } from '../hosts/browser/store/key-store';
import { PackStore } from '../hosts/browser/store/pack-store';
import { browserReplyCache } from '../hosts/browser/store/reply-cache';
import { RunStore } from '../hosts/browser/store/run-store';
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
void pageWholeRecords(database).catch(() => undefined);

export const packStore = new PackStore(database);
export const runStore = new RunStore(database);
export const replyCache = browserReplyCache(
  database,
  (shortage) => (storageState.shortage = shortage),
);
export const keyStore = new KeyStore(sessionStorage, localStorage);
