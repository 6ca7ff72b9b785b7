import { anySignal, unlessStopped } from '../base/cancelling';
import { messageOf } from '../base/message-of';
import { FetchFailure } from '../pack/remote/hosted-request';
import { answerByFunction } from './answer-by-function';
import { scrubMessage, type ApiKey } from './api-key';
import { answerLocally, type GenerateLocally } from './browser/answer';
import { isBrowserModel } from './browser/models';
import { cacheKey } from './cache-key';
import type { Clock } from './clock';
import { keyProblem, linkTo } from './exchange';
import { Gate } from './gate';
import { Ledger, type Budget } from './ledger';
import { checkLimits } from './limits';
import { loadFrames } from './load-frames';
import type { ModelFunction } from './model-function';
import { systemNetwork, type Network } from './outage';
import { nothingLearned, type Learned } from './pending-request';
import type { Price } from './prices';
import { ReplyKeeper } from './reply-keeper';
import { sendWithRetries } from './send-with-retries';
import type { Shared } from './shared';
import { overrunTokens } from './token-bounds';
import type {
  Ask,
  AskContext,
  AskEvent,
  AskOutcome,
  AttemptLog,
  ModelRequest,
  ReplyCache,
} from './types';
import { whyUnusable } from './unusable-reply';

export interface AskOptions {
  cache: ReplyCache;
  attempts: AttemptLog;
  key?: ApiKey | null;
  /** The most requests under way at once. With null, as many as the server is found to take. */
  concurrency: number | null;
  /** Needs a `price`: without one, nothing is sent. */
  budget?: Budget;
  price: Price | null;
  fetch: typeof fetch;
  clock: Clock;
  network?: Network;
  /** Answers for the `browser` provider. */
  generateLocally?: GenerateLocally;
  /** Answers every request, in place of a provider. */
  modelFunction?: ModelFunction;
  /**
   * How long one attempt may take, from sending to the last byte. Node's own `fetch` also gives up
   * after 300 s of silence, which a slow model passes. So in Node pass undici's `fetch` with a
   * `dispatcher` of `new Agent({ headersTimeout: 0, bodyTimeout: 0 })`.
   */
  timeoutMs?: number;
  onEvent?(event: AskEvent): void;
  /** For the jitter between retries. */
  random?(): number;
}

/** Generous, because a reply that is given up on has usually been paid for. */
export const DEFAULT_TIMEOUT_MS = 10 * 60_000;
/** A flex request may wait a quarter of an hour for its turn. */
const FLEX_TIMEOUT_MS = 30 * 60_000;

/** A function cannot push back, as whatever it throws fails its question. */
const FUNCTION_CONCURRENCY = 4;

/** A fatal error ends an `ask` for good, so make a new one each time a run starts or resumes. */
export function createAsk(options: AskOptions): Ask {
  const halted = new AbortController();
  const shared = share(options, halted);
  const learned = new Map<string, Learned>();
  const answerHere = options.modelFunction
    ? answerByFunction(shared, options.modelFunction)
    : answerLocally(shared, options.generateLocally);

  const stopped = (): AskOutcome =>
    halted.signal.aborted
      ? { kind: 'stopped', reason: 'fatal', message: String(halted.signal.reason) }
      : { kind: 'stopped', reason: 'cancelled', message: 'Stopped before a reply arrived.' };

  async function stored({ model }: ModelRequest, key: string): Promise<AskOutcome | undefined> {
    const reply = await shared.keeper.find(key);
    if (!reply || whyUnusable(reply)) return undefined;
    shared.ledger?.learn(overrunTokens(model, reply), shared.price);
    return { kind: 'reply', reply, key, cached: true };
  }

  async function send(
    request: ModelRequest,
    key: string,
    stop: AbortSignal,
    { cancel, onLimit }: AskContext,
  ): Promise<AskOutcome | null> {
    const { model } = request;
    const name = `${model.provider} ${model.baseUrl} ${model.model}`;
    const seen = learned.get(name) ?? nothingLearned();
    learned.set(name, seen);
    const link = { ...linkTo(model, shared), seen };
    const isLocal = isBrowserModel(model) || !!options.modelFunction;
    const badKey = !isLocal && keyProblem(link);
    if (badKey) shared.halt(badKey.message);
    if (stop.aborted) return null;
    if (options.budget && !options.price && !isLocal) {
      const message = `The price of ${model.model} is unknown, so a cap cannot be kept. Give its price, or remove the cap.`;
      return { kind: 'stopped', reason: 'budget', message };
    }

    // Decoding takes a while, and a pause should not have to wait for it.
    const loaded = await unlessStopped(loadFrames(request).catch(notLoaded), stop);
    if (loaded === null || 'kind' in loaded) return loaded;
    for (const part of loaded.request.parts) {
      const message = part.kind === 'frames' && checkLimits(model, part.plan);
      if (message) return { kind: 'failed', message };
    }
    const pending = { cacheKey: key, loaded, link, stop, cancel };
    if (isLocal) return answerHere(pending);
    const tellLimit = (): void => onLimit?.(shared.gate.limit);
    void shared.gate.expect(model, loaded.bytes).then(tellLimit);
    tellLimit();
    return sendWithRetries(shared, pending).finally(tellLimit);
  }

  return async (request, context = {}) => {
    const { pause, cancel, overrunTokens: earlierOverrun = 0 } = context;
    shared.ledger?.learn(earlierOverrun, shared.price);
    const stop = anySignal(halted.signal, pause, cancel);
    // Set inside the lock, so that a failure to release it cannot lose a reply.
    let outcome: AskOutcome | null | undefined;
    try {
      const key = cacheKey(request);
      outcome = await stored(request, key);
      if (!outcome && !stop.aborted) {
        const work = async (): Promise<void> => {
          // Another tab or process may have got the reply while this one waited for the lock.
          outcome ??= (await stored(request, key)) ?? (await send(request, key, stop, context));
        };
        // A lock that is a file needs room too.
        const locked = (): Promise<void> => options.cache.exclusively(key, work, stop);
        await shared.keeper.patiently(locked, { signal: stop });
      }
    } catch (error) {
      // A store that cannot be read may hold this very reply, so sending could pay for it twice.
      if (!stop.aborted) shared.halt(`Nothing more was sent after an error: ${messageOf(error)}`);
    }
    return outcome ?? stopped();
  };
}

function share(options: AskOptions, halted: AbortController): Shared {
  const { fetch, clock, attempts, price, budget } = options;
  const concurrency = options.concurrency ?? (options.modelFunction ? FUNCTION_CONCURRENCY : null);
  const key = options.key ?? undefined;
  if (concurrency !== null && (!Number.isInteger(concurrency) || concurrency < 1)) {
    throw new RangeError('Concurrency must be a whole number, 1 or more.');
  }
  const emit: Shared['emit'] = (event) => options.onEvent?.(event);
  const halt: Shared['halt'] = (message) => halted.abort(scrubMessage(message, key));
  const gate = new Gate(concurrency, clock);
  return {
    key,
    fetch,
    clock,
    attempts,
    price,
    network: options.network ?? systemNetwork,
    random: options.random ?? Math.random,
    timeoutMs: options.timeoutMs ?? DEFAULT_TIMEOUT_MS,
    flexTimeoutMs: options.timeoutMs ?? FLEX_TIMEOUT_MS,
    gate,
    ledger: budget && new Ledger(budget),
    keeper: new ReplyKeeper(options.cache, () => concurrency ?? gate.limit, { clock, emit, halt }),
    emit,
    halt,
  };
}

/** A download that fails is no fault of its question, and the next would fail too. */
const notLoaded = (error: unknown): AskOutcome =>
  error instanceof FetchFailure
    ? { kind: 'stopped', reason: 'fatal', message: error.message }
    : { kind: 'failed', message: messageOf(error) };
