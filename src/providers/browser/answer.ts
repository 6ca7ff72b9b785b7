import { fromBase64 } from '@exodus/bytes/base64.js';
import { messageOf } from '../../base/message-of';
import type { ChatOutcome } from '../../inference/generation/chat';
import type { ChatModel, Content, Generated, Turn } from '../../inference/generation/types';
import { Gate } from '../gate';
import type { LoadedRequest } from '../load-frames';
import { makeReply } from '../make-reply';
import type { PendingRequest } from '../pending-request';
import { joinText } from '../protocols/blocks';
import type { Shared } from '../shared';
import type { AskOutcome, Reply } from '../types';
import { chatModelAt } from './models';

/** Runs a `browser` model, in this page or in the command line's hidden one. */
export type GenerateLocally = (
  model: ChatModel,
  turn: Turn,
  cancel: AbortSignal | undefined,
) => Promise<ChatOutcome>;

/** What `sendWithRetries` is to a server. Null means that the request was stopped. */
export function answerLocally(
  { keeper, halt, emit, clock }: Shared,
  generate: GenerateLocally | undefined,
): (pending: PendingRequest) => Promise<AskOutcome | null> {
  // Requests wait here and not in the worker, so that a pause has only one to wait for.
  const turns = new Gate(1, clock);

  async function answer(pending: PendingRequest): Promise<AskOutcome> {
    const { cacheKey, loaded, cancel } = pending;
    const settings = loaded.request.model;
    const model = chatModelAt(settings.baseUrl);
    if (!model || !generate) {
      throw new Error(`This version cannot run ${settings.model} as it was then. Start a new run.`);
    }
    emit({ kind: 'sent', concurrency: 1 });
    const turn = { content: contentOf(loaded), maxTokens: settings.maxTokens };
    const startedAtMs = clock.now();
    const outcome = await generate(model, turn, cancel);
    const durationMs = Math.round(clock.now() - startedAtMs);
    if (outcome.kind === 'unfit') return { kind: 'failed', message: outcome.message };
    const reply = replyOf(outcome, model, { loaded, durationMs });
    await keeper.keep(pending, reply);
    return { kind: 'reply', reply, key: cacheKey, cached: false };
  }

  return async (pending) => {
    const slot = await turns.enter(pending.stop);
    if (!slot) return null;
    try {
      await keeper.withRoomFor(pending, async () => {});
      return pending.stop.aborted ? null : await answer(pending);
    } catch (error) {
      // A model that cannot be had or run would fail every later request too.
      if (!pending.cancel?.aborted) halt(messageOf(error));
      return null;
    } finally {
      slot.leave();
    }
  };
}

function contentOf(loaded: LoadedRequest): Content[] {
  return joinText(loaded.blocks()).map((block) =>
    block.kind === 'text'
      ? { kind: 'text', text: block.text }
      : { kind: 'frame', jpeg: fromBase64(block.base64) as Uint8Array<ArrayBuffer> },
  );
}

const DEVICE_NAMES = { webgpu: 'WebGPU', wasm: 'WebAssembly' };

function replyOf(
  outcome: ChatOutcome & Generated,
  { repository }: ChatModel,
  circumstances: { loaded: LoadedRequest; durationMs: number },
): Reply {
  const { text, tokens, truncated, promptTokens, reusedTokens, device, fallback } = outcome;
  const reading = {
    kind: 'reply',
    text,
    finish: truncated ? 'truncated' : 'complete',
    usage: {
      inputTokens: promptTokens,
      outputTokens: tokens.length,
      cachedInputTokens: reusedTokens,
    },
    servedModel: `${repository} on ${DEVICE_NAMES[device]}`,
    reasoned: false,
    chargedUsd: 0,
  } as const;
  const notes = fallback ? [`${fallback}, so the model ran on WebAssembly.`] : [];
  return makeReply(reading, { ...circumstances, notes, price: null, key: undefined });
}
