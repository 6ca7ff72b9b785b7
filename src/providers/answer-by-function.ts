import { anySignal, unlessStopped } from '../base/cancelling';
import { messageOf } from '../base/message-of';
import { makeReply } from './make-reply';
import type { FunctionPart, ModelFunction } from './model-function';
import type { PendingRequest } from './pending-request';
import { timestamp } from './protocols/blocks';
import type { Shared } from './shared';
import type { AskOutcome, RequestPart } from './types';

/** What `sendWithRetries` is to a server. Null means that the request was stopped. */
export function answerByFunction(
  { gate, keeper, clock, timeoutMs }: Shared,
  model: ModelFunction,
): (pending: PendingRequest) => Promise<AskOutcome | null> {
  /** Null once the request is cancelled. */
  async function call({ loaded: { request }, cancel }: PendingRequest): Promise<string | null> {
    const parts = (await Promise.all(request.parts.map(withContent))).flat();
    const prompt = parts.flatMap((part) => (part.kind === 'text' && part.text) || []).join('\n\n');
    const over = new AbortController();
    const signal = anySignal(over.signal, cancel);
    void clock.sleep(timeoutMs, signal).then(() => over.abort());
    try {
      const { maxTokens, temperature } = request.model;
      const replied = model({ prompt, parts, maxTokens, temperature, signal });
      const text: unknown = await unlessStopped(Promise.resolve(replied), signal);
      if (typeof text === 'string') return text;
      if (cancel?.aborted) return null;
      throw new Error(
        signal.aborted
          ? `It gave no reply within ${timeoutMs / 1000} s.`
          : "It must return the reply's text.",
      );
    } finally {
      over.abort();
    }
  }

  return async (pending) => {
    const slot = await gate.enter(pending.stop);
    if (!slot) return null;
    try {
      await keeper.withRoomFor(pending, async () => {});
      const sentAtMs = clock.now();
      const text = pending.stop.aborted ? null : await call(pending);
      if (text === null) return null;
      const durationMs = Math.round(clock.now() - sentAtMs);
      const reply = makeReply(
        { kind: 'reply', text, finish: 'complete', usage: null, reasoned: false },
        { loaded: pending.loaded, notes: [], price: null, key: undefined, sentAtMs, durationMs },
      );
      await keeper.keep(pending, reply);
      return { kind: 'reply', reply, key: pending.cacheKey, cached: false };
    } catch (error) {
      return { kind: 'failed', message: `The model's function failed: ${messageOf(error)}` };
    } finally {
      slot.leave();
    }
  };
}

async function withContent(part: RequestPart): Promise<FunctionPart[]> {
  if (part.kind === 'text') return [{ kind: 'text', text: part.text }];
  if (part.kind === 'media') return [{ kind: 'media', ...(await part.load()) }];
  const frames = await part.load();
  if (!part.timestamps) return [{ kind: 'frames', frames }];
  return frames.flatMap((frame) => [
    { kind: 'text', text: timestamp(frame.timeSeconds) },
    { kind: 'frames', frames: [frame] },
  ]);
}
