import { attempt } from './attempt';
import { loadedCall } from './build-call';
import type { Link } from './exchange';
import { checkPayload } from './limits';
import type { LoadedRequest } from './load-frames';
import { makeReply } from './make-reply';
import { type Problem } from './problem';
import type { Workaround } from './protocols/types';
import type { Experience, Shared } from './shared';
import { inputWasDropped, worstCaseUsd } from './token-bounds';
import type { Reply } from './types';

export interface Errand {
  cacheKey: string;
  loaded: LoadedRequest;
  link: Link & { seen: Experience };
  /** Aborts when nothing more may be sent. */
  stop: AbortSignal;
  cancel: AbortSignal | undefined;
}

export type PaidAttempt<Next> =
  | { kind: 'reply'; reply: Reply }
  | { kind: 'problem'; next: Next }
  | { kind: 'failed'; message: string }
  | { kind: 'over-budget'; message: string }
  /** Nothing was sent: a rate limit or an outage began while it waited for room under the cap. */
  | { kind: 'overtaken' }
  | { kind: 'aborted' };

/**
 * One attempt with its book-keeping: the cap and the mark before it, and the cache after it.
 * `decide` hears of a problem before any of that, so that no other request slips out meanwhile.
 */
export async function paidAttempt<Next>(
  shared: Shared,
  errand: Errand,
  workarounds: ReadonlySet<Workaround>,
  decide: (problem: Problem, slept: boolean) => Next,
): Promise<PaidAttempt<Next>> {
  const { loaded, link, stop, cancel } = errand;
  const { request } = loaded;
  const { ledger, price, key, timeoutMs } = shared;
  const { call, notes, bodyBytes } = loadedCall(loaded, workarounds);
  const tooLarge = checkPayload(request.model, bodyBytes);
  if (tooLarge) return { kind: 'failed', message: tooLarge };

  const worstUsd = price ? worstCaseUsd(request, price) : undefined;
  const reservation = worstUsd === undefined ? undefined : await ledger?.reserve(worstUsd, stop);
  if (reservation?.kind === 'refused') return { kind: 'over-budget', message: reservation.message };
  if (reservation?.kind === 'aborted') return reservation;
  // It is recorded without a cap too, since one can be set before the run resumes.
  const reservedUsd = reservation?.usd ?? worstUsd;

  let spentUsd: number | null = 0;
  try {
    if (reservation && (shared.gate.isHeld() || link.seen.outage)) return { kind: 'overtaken' };
    // The mark says that the attempt may have been billed, until it is known how it ended.
    const remove = await shared.keeper.withRoomFor(errand, () => shared.attempts.open(reservedUsd));
    // A mark that stays only overstates what may have been billed.
    const unmark = async (reply?: Reply): Promise<void> =>
      remove?.(reply && { key: errand.cacheKey, reply }).catch(() => undefined);
    if (stop.aborted) {
      await unmark();
      return { kind: 'aborted' };
    }
    shared.emit({ kind: 'sent', concurrency: shared.gate.limit });
    const offline = !shared.network.isOnline();
    spentUsd = null;
    const sentAtMs = shared.clock.now();
    const result = await attempt(link, request.model, call, { timeoutMs, cancel });
    if (result.kind === 'cancelled') return { kind: 'aborted' };
    if (result.kind === 'problem') {
      const { kind, possiblyBilled } = result.problem;
      const next = decide(result.problem, result.slept);
      // A request that never had a network is free. One that lost it on the way may have arrived.
      const mayHaveArrived =
        kind === 'unreachable'
          ? !offline && (possiblyBilled || !shared.network.isOnline())
          : possiblyBilled;
      if (!mayHaveArrived) {
        spentUsd = 0;
        await unmark();
      }
      return { kind: 'problem', next };
    }

    const dropped = result.usage && inputWasDropped(request, result.usage.inputTokens);
    if (dropped && request.model.provider === 'ollama') {
      spentUsd = 0;
      await unmark();
      const message = `Ollama read only ${result.usage?.inputTokens} tokens of the request and dropped the rest. Raise its context length (OLLAMA_CONTEXT_LENGTH), or use fewer frames.`;
      return { kind: 'failed', message };
    }
    if (dropped) notes.push('The server counted so few tokens that it may have dropped input.');

    const durationMs = Math.round(shared.clock.now() - sentAtMs);
    const reply = makeReply(result, {
      loaded,
      notes,
      price,
      key,
      sentAtMs,
      durationMs,
      reservedUsd,
    });
    spentUsd = reply.costUsd;
    await shared.keeper.keep(errand, reply, () => unmark(reply));
    return { kind: 'reply', reply };
  } finally {
    reservation?.settle(spentUsd);
  }
}
