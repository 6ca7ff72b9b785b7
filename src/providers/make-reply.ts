import { scrubReply, type ApiKey } from './api-key';
import type { ReplyReading } from './attempt';
import { mediaOf } from './limits';
import type { LoadedRequest } from './load-frames';
import { costUsd, priceAt, type Price } from './prices';
import { cacheSavingUsd } from './prompt-cache';
import { separateThinkingTokens } from './token-bounds';
import type { ModelSettings, Reply } from './types';

interface Circumstances {
  loaded: LoadedRequest;
  notes: string[];
  price: Price | null;
  key: ApiKey | undefined;
  sentAtMs?: number;
  durationMs?: number;
  reservedUsd?: number;
  /** A second request that this reply needed, whose cost is part of its own. */
  check?: ReplyReading;
}

/** The record of a reply, as it is stored. */
export function makeReply(
  reading: ReplyReading,
  { loaded, notes, price, key, sentAtMs, durationMs, reservedUsd, check }: Circumstances,
): Reply {
  const { text, finish, usage, servedModel } = reading;
  const { model } = loaded.request;
  const missedFlex = model.tier === 'flex' && usage && reading.tier !== 'flex' ? [NOT_FLEX] : [];
  const allNotes = [...notes, ...missedFlex, ...notesOn(reading, model)].map((note) =>
    scrubReply(note, key),
  );
  const media = mediaOf(loaded.request.parts);
  const touchedCache = usage?.cachedInputTokens || usage?.cacheWriteTokens;
  const ownUsd = billOf(reading, price);
  const billedUsd = ownUsd === null || !check ? ownUsd : ownUsd + (billOf(check, price) ?? 0);
  return {
    text: scrubReply(text, key),
    finish,
    usage,
    costUsd: billedUsd,
    ...(billedUsd === null && reservedUsd !== undefined ? { reservedUsd } : {}),
    frameTimesSeconds: loaded.frameTimesSeconds,
    ...(media.length ? { media } : {}),
    ...(price && touchedCache
      ? { cacheSavingUsd: cacheSavingUsd(priceAt(reading.tier, price), usage) }
      : {}),
    ...(sentAtMs ? { sentAtMs } : {}),
    ...(durationMs ? { durationMs } : {}),
    ...(servedModel ? { servedModel: scrubReply(servedModel, key) } : {}),
    ...(allNotes.length ? { notes: allNotes } : {}),
  };
}

const billOf = (
  { chargedUsd, claimedUsd, usage, tier }: ReplyReading,
  price: Price | null,
): number | null =>
  chargedUsd ?? (price && usage && costUsd(priceAt(tier, price), usage)) ?? claimedUsd ?? null;

const NOT_FLEX =
  'The server did not say that it used the flex tier, so the full price was counted.';

/** A reply with one of the notes in `unusable-reply.ts` is asked again, so none may be used here. */
function notesOn(reading: ReplyReading, model: ModelSettings): string[] {
  const { text, finish, usage, reasoned, fromReasoning, refusalReason } = reading;
  if (refusalReason) return [`The provider blocked the reply: ${refusalReason}`];
  if (fromReasoning) return ['The server sent reasoning and no other text, so that was read.'];
  if (!text.trim() && finish !== 'refused') {
    return reasoned && finish === 'truncated'
      ? ['Reasoning used up the output limit before any answer.']
      : ['The model ended its reply without writing an answer.'];
  }
  const budget = model.reasoning === null && separateThinkingTokens(model);
  return budget && usage?.reasoningTokens === budget
    ? [`Reasoning was ended at ${budget} tokens, three quarters of the output limit.`]
    : [];
}
