import { deleteDB } from 'idb';
import { expect, test } from 'vitest';
import { openDatabase, untyped } from '../../../src/hosts/browser/store/database';

test('writes to different tables take turns, since Chromium may not recover from two', async () => {
  const name = `test ${crypto.randomUUID()}`;
  const database = untyped(await openDatabase(name));
  const ended: string[] = [];
  const write = async (table: string, count: number) => {
    const { store, done } = database.transaction(table, 'readwrite');
    for (let key = 0; key < count; key++) await store.put('value', key);
    await done;
    ended.push(table);
  };
  await Promise.all([write('answers', 200), write('replies', 1)]);
  database.close();
  await deleteDB(name);
  expect(ended).toEqual(['answers', 'replies']);
});
