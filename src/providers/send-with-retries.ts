import { isOnThisMachine } from './base-url';
import type { Slot } from './gate';
import { waitForServer } from './outage';
import { paidAttempt } from './paid-attempt';
import type { PendingRequest } from './pending-request';
import { isFatal, type Problem } from './problem';
import type { Shared } from './shared';
import type { AskOutcome } from './types';
import { nextWorkaround } from './workarounds';

/** How many attempts of one request may end in each way. */
const MAX_ATTEMPTS = {
  'server-error': 5,
  /** Fewer, because each of these may cost money. */
  'possibly-billed': 3,
  /** Counted since any request last got a reply, so a slow but moving run never fails. */
  'rate-limit': 10,
  /** Sleep and lost networks are free, short of a request that crashes its server every time. */
  outage: 20,
};

const FIRST_DELAY_MS = 1000;
const LONGEST_DELAY_MS = 60_000;

type FailureCounts = Partial<Record<keyof typeof MAX_ATTEMPTS, number>>;

/** A provider that asks for a longer wait has closed for the day. */
const LONGEST_RETRY_AFTER_MS = 15 * 60_000;
/** Without this, a limit that never lifts would take minutes to fail each question in turn. */
const LONGEST_HOLD_MS = 20 * 60_000;
/** A run starts with dozens of requests. If none gets through, they must not each be paid for thrice. */
const BILLED_RETRIES_BEFORE_A_REPLY = 6;

type Next = { kind: 'retry'; afterMs: number } | { kind: 'failed'; message: string };

/** Tries one request until it has an outcome. Null means that `pending.stop` ended it. */
export async function sendWithRetries(
  shared: Shared,
  pending: PendingRequest,
): Promise<AskOutcome | null> {
  const learned = pending.link.seen;
  const { model } = pending.loaded.request;
  // Its own until a reply proves them, so one misread error cannot change the whole run.
  const workarounds = new Set(learned.workarounds);
  const failures: FailureCounts = {};
  let repliesAtLastRefusal = learned.replies;
  let attempts = 0;

  function decide(slot: Slot, problem: Problem, slept: boolean): Next {
    attempts += 1;
    const { kind, message, complaint, retryAfterMs = 0 } = problem;
    const workaround = complaint && nextWorkaround(complaint, model, workarounds);
    if (workaround) {
      workarounds.add(workaround);
      return { kind: 'retry', afterMs: 0 };
    }
    if (kind === 'rejected') return { kind: 'failed', message };
    if (isFatal(problem) || retryAfterMs > LONGEST_RETRY_AFTER_MS) {
      const wait = ` It asks for a wait of ${Math.ceil(retryAfterMs / 60_000)} minutes. Resume then.`;
      shared.halt(isFatal(problem) ? message : message + wait);
      return { kind: 'retry', afterMs: 0 };
    }

    if (problem.possiblyBilled && !slept && kind !== 'unreachable') {
      const isSpent = ++learned.billedFailures > BILLED_RETRIES_BEFORE_A_REPLY;
      if (isSpent && !learned.replies) return { kind: 'failed', message };
    }
    if (repliesAtLastRefusal !== learned.replies) failures['rate-limit'] = 0;
    repliesAtLastRefusal = learned.replies;
    if (kind === 'unreachable') learned.outage = message;
    const afterMs = nextDelayMs(failures, problem, slept || kind === 'unreachable', shared.random);
    if (afterMs === null) {
      return { kind: 'failed', message: `${message} Gave up after ${attempts} attempts.` };
    }
    if (kind === 'unreachable') return { kind: 'retry', afterMs: 0 };

    const limited = kind === 'rate-limit';
    if (limited || retryAfterMs) learned.heldMs += slot.slowDown(afterMs);
    else if (problem.overloaded && !slept) slot.slowDown();
    // One error may be chance. A second may be a server that has run out of memory.
    else if (!slept && (kind === 'timeout' || attempts > 1)) slot.stumbled();
    if (learned.heldMs > LONGEST_HOLD_MS) {
      shared.halt(`${message} No request has got through for a long time. Resume later.`);
    }
    shared.emit({ kind: 'waiting', reason: limited ? 'rate-limit' : 'server-error', message });
    return { kind: 'retry', afterMs };
  }

  for (;;) {
    const slot = await shared.gate.enter(pending.stop);
    if (!slot) return null;
    let next: Next;
    try {
      await waitOutOutage(shared, pending);
      if (pending.stop.aborted) return null;
      for (const proven of learned.workarounds) workarounds.add(proven);
      const result = await paidAttempt(shared, pending, slot, workarounds, (problem, slept) =>
        decide(slot, problem, slept),
      );
      if (result.kind === 'overtaken') continue;
      if (result.kind === 'aborted') return null;
      if (result.kind === 'failed') return result;
      if (result.kind === 'over-budget') {
        return { kind: 'stopped', reason: 'budget', message: result.message };
      }
      if (result.kind === 'reply') {
        slot.succeeded(result.reply.durationMs!);
        learned.replies += 1;
        learned.heldMs = 0;
        learned.workarounds = new Set([...learned.workarounds, ...workarounds]);
        return { ...result, key: pending.cacheKey, cached: false };
      }
      next = result.next;
    } finally {
      slot.leave();
    }
    if (next.kind === 'failed') return next;
    if (next.afterMs) await shared.clock.sleep(next.afterMs, pending.stop);
  }
}

/** Counts the attempt, and says how long to wait before the next. Null means give up. */
function nextDelayMs(
  failures: FailureCounts,
  problem: Problem,
  inOutage: boolean,
  random: () => number,
): number | null {
  const kind = inOutage
    ? 'outage'
    : problem.kind === 'rate-limit'
      ? 'rate-limit'
      : problem.possiblyBilled
        ? 'possibly-billed'
        : 'server-error';
  const count = (failures[kind] = (failures[kind] ?? 0) + 1);
  if (count >= MAX_ATTEMPTS[kind]) return null;
  const backoffMs = Math.min(LONGEST_DELAY_MS, FIRST_DELAY_MS * 2 ** (inOutage ? 0 : count - 1));
  // Jitter keeps requests that failed together from coming back together.
  if (problem.retryAfterMs === undefined) return backoffMs * (0.75 + 0.5 * random());
  // The floor makes ten attempts outlast a per-minute limit that keeps promising a short wait.
  return Math.max(problem.retryAfterMs, backoffMs / 4) + 250 * random();
}

async function waitOutOutage(
  { network, emit, halt }: Shared,
  { link, stop }: PendingRequest,
): Promise<void> {
  const learned = link.seen;
  const offline = 'The network is down. Requests go on when it is back.';
  const cutOff = !network.isOnline() && !isOnThisMachine(link.endpoint.baseUrl);
  const message = cutOff ? offline : learned.outage;
  if (!message) return;
  emit({ kind: 'waiting', reason: 'offline', message: network.isOnline() ? message : offline });
  const end = await waitForServer(link, network, stop);
  if (end === 'back') learned.outage = undefined;
  const { host } = new URL(link.endpoint.baseUrl);
  if (end === 'gone') halt(learned.outage ?? `Nothing answers at ${host}. Check the URL.`);
}
