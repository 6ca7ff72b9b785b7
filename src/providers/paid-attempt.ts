import { attempt, type ReplyReading } from './attempt';
import { isOnThisMachine } from './base-url';
import { loadedCall } from './build-call';
import { droppedInputMessage, judgeInput, type InputVerdict } from './dropped-input';
import type { Slot } from './gate';
import { checkPayload } from './limits';
import { makeReply } from './make-reply';
import type { PendingRequest } from './pending-request';
import type { Problem } from './problem';
import type { Workaround } from './protocols/types';
import type { Shared } from './shared';
import { overrunTokens, worstCaseUsd } from './token-bounds';
import type { ModelRequest, Reply } from './types';
import { isBlank } from './unusable-reply';

const UNCOUNTED_INPUT =
  'The server counted fewer tokens than were sent. Test the connection to see that it reads images.';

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
  pending: PendingRequest,
  slot: Slot,
  workarounds: ReadonlySet<Workaround>,
  decide: (problem: Problem, slept: boolean) => Next,
): Promise<PaidAttempt<Next>> {
  const { loaded, link, stop, cancel } = pending;
  const { request } = loaded;
  const { ledger, price, key } = shared;
  const timeoutMs = request.model.tier === 'flex' ? shared.flexTimeoutMs : shared.timeoutMs;
  const { call, notes, bodyBytes, fileBytes } = loadedCall(loaded, workarounds);
  const tooLarge = checkPayload(request.model, bodyBytes, fileBytes);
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
    const remove = await shared.keeper.withRoomFor(pending, () =>
      shared.attempts.open(reservedUsd),
    );
    // A mark that stays only overstates what may have been billed.
    const unmark = async (reply?: Reply): Promise<void> =>
      remove?.(reply && { key: pending.cacheKey, reply }).catch(() => undefined);
    if (stop.aborted) {
      await unmark();
      return { kind: 'aborted' };
    }
    shared.emit({ kind: 'sent', concurrency: shared.gate.limit });
    const offline = !shared.network.isOnline();
    spentUsd = null;
    const sentAtMs = shared.clock.now();
    const queued = { ...link, queuedMs: slot.send() };
    const result = await attempt(queued, request.model, call, { timeoutMs, cancel });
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

    // Without counts there is no cost, and some servers give them only for a whole reply.
    if (price && result.streamed && !result.usage && result.finish === 'complete') {
      link.seen.workarounds = new Set(link.seen.workarounds).add('no-stream');
    }
    const durationMs = Math.round(shared.clock.now() - sentAtMs);
    const counted = isBlank(result) ? undefined : result.usage?.inputTokens;
    const input = counted ? await judgeInput(pending, counted, workarounds, timeoutMs) : undefined;
    if (input?.kind === 'uncounted') notes.push(UNCOUNTED_INPUT);
    const reply = makeReply(result, {
      loaded,
      notes,
      price,
      key,
      sentAtMs,
      durationMs,
      reservedUsd,
      check: input?.check,
    });
    spentUsd = reply.costUsd;
    ledger?.learn(overrunTokens(request.model, reply), price);

    const problem = problemWith(request, result, input);
    if (problem) {
      const next = decide(problem, false);
      // The reply is not kept, so a mark is all that records its cost.
      const isFree = spentUsd === 0 || (!price && isOnThisMachine(request.model.baseUrl));
      if (isFree) await unmark();
      else if (spentUsd !== null)
        await shared.attempts.open(spentUsd).then(() => unmark(), keepMark);
      return { kind: 'problem', next };
    }
    await shared.keeper.keep(pending, reply, () => unmark(reply));
    return { kind: 'reply', reply };
  } finally {
    reservation?.settle(spentUsd);
  }
}

const keepMark = (): void => undefined;

/** Why what came is no reply to this request, if it is not. */
function problemWith(
  request: ModelRequest,
  reading: ReplyReading,
  input: InputVerdict | undefined,
): Problem | undefined {
  const { host } = new URL(request.model.baseUrl);
  const passing = (message: string): Problem => ({
    kind: 'server-error',
    message,
    possiblyBilled: true,
  });
  if (isBlank(reading)) return passing(`${host} sent an empty reply.`);
  if (input?.kind === 'unchecked') {
    return passing(`${host} may have dropped part of the request, and a check of that failed.`);
  }
  if (input?.kind !== 'dropped') return undefined;
  return { kind: 'rejected', message: droppedInputMessage(request, reading.usage!.inputTokens) };
}
