import type { Reply, ReplyCache } from './types';

interface Unsaved {
  reply: Reply;
  onSaved(): Promise<void>;
}

/** By cache and not by `ask`, so that resuming a run in the same tab or process finds them. */
const unsavedByCache = new WeakMap<ReplyCache, Map<string, Unsaved>>();

/** A cache that holds on to what it could not write, so that a reply is never paid for twice. */
export class ReplyKeeper {
  private readonly unsaved: Map<string, Unsaved>;

  constructor(private readonly cache: ReplyCache) {
    this.unsaved = unsavedByCache.get(cache) ?? new Map();
    unsavedByCache.set(cache, this.unsaved);
  }

  async find(key: string): Promise<Reply | undefined> {
    const held = this.unsaved.get(key);
    if (!held) return this.cache.get(key);
    await this.keep(key, held.reply, held.onSaved).catch(() => undefined);
    return held.reply;
  }

  /** Rejects when the write fails. Then `onSaved` waits for the write that succeeds. */
  async keep(key: string, reply: Reply, onSaved: () => Promise<void>): Promise<void> {
    this.unsaved.set(key, { reply, onSaved });
    await this.cache.put(key, reply).catch(() => this.cache.put(key, reply));
    if (this.unsaved.delete(key)) await onSaved();
  }
}
