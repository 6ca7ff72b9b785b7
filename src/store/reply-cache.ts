import type { ReplyCache } from '../providers/types';
import type { Database } from './database';

export function browserReplyCache(database: Database): ReplyCache {
  return {
    get: (key) => database.get('replies', key),
    async put(key, reply) {
      // Browsers otherwise report success before the write has left their buffers.
      const transaction = database.transaction('replies', 'readwrite', { durability: 'strict' });
      await Promise.all([transaction.store.put(reply, key), transaction.done]);
    },
    exclusively: async (key, work, signal) =>
      await navigator.locks.request(`throughline reply ${key}`, { signal }, work),
  };
}
