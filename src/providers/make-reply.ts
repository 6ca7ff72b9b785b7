import { scrubReply, type ApiKey } from './api-key';
import type { ReplyReading } from './attempt';
import type { LoadedRequest } from './load-frames';
import { mediaOf } from './media-support';
import { costUsd, type Price } from './prices';
import { cacheSavingUsd } from './prompt-cache';
import type { Reply } from './types';

interface Circumstances {
  loaded: LoadedRequest;
  notes: string[];
  price: Price | null;
  key: ApiKey | undefined;
  sentAtMs?: number;
  durationMs?: number;
  reservedUsd?: number;
}

/** The record of a reply, as it is stored. */
export function makeReply(
  reading: ReplyReading,
  { loaded, notes, price, key, sentAtMs, durationMs, reservedUsd }: Circumstances,
): Reply {
  const { text, finish, usage, servedModel, chargedUsd } = reading;
  const allNotes = [...notes, ...notesOn(reading)].map((note) => scrubReply(note, key));
  const media = mediaOf(loaded.request.parts);
  const touchedCache = usage?.cachedInputTokens || usage?.cacheWriteTokens;
  const billedUsd = chargedUsd ?? (price && usage && costUsd(price, usage));
  return {
    text: scrubReply(text, key),
    finish,
    usage,
    costUsd: billedUsd,
    ...(billedUsd === null && reservedUsd !== undefined ? { reservedUsd } : {}),
    frameTimesSeconds: loaded.frameTimesSeconds,
    ...(media.length ? { media } : {}),
    ...(price && touchedCache ? { cacheSavingUsd: cacheSavingUsd(price, usage) } : {}),
    ...(sentAtMs ? { sentAtMs } : {}),
    ...(durationMs ? { durationMs } : {}),
    ...(servedModel ? { servedModel: scrubReply(servedModel, key) } : {}),
    ...(allNotes.length ? { notes: allNotes } : {}),
  };
}

function notesOn({ text, finish, reasoned, refusalReason }: ReplyReading): string[] {
  if (refusalReason) return [`The provider blocked the reply: ${refusalReason}`];
  if (text.trim() || finish === 'refused') return [];
  if (!reasoned) return ['The reply was empty.'];
  return finish === 'truncated'
    ? ['Reasoning used up the output limit before any answer.']
    : ['The reply held reasoning and no answer.'];
}
