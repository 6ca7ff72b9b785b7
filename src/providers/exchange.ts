import { anySignal } from '../base/cancelling';
import { messageOf } from '../base/message-of';
import { fitsHeader, scrubMessage, type ApiKey } from './api-key';
import { isUsualAddress } from './base-url';
import type { Call } from './build-call';
import { systemClock, type Clock } from './clock';
import { protocolAt, providerOf } from './list';
import type { Problem } from './problem';
import { readBody } from './read-body';
import type { Endpoint } from './types';

/** All that it takes to reach one server. */
export interface Link {
  endpoint: Endpoint;
  key: ApiKey | undefined;
  fetch: typeof fetch;
  clock: Clock;
  /** Whether the server has ever answered, which proves the address and the CORS settings. */
  seen: { answered: boolean };
  /** How long the call has stood behind our own others, which its time limit does not count. */
  queuedMs?(): number;
}

export interface Answer {
  kind: 'answer';
  /** 0 for a redirect in a browser, which hides the rest. */
  status: number;
  headers: Headers;
  text: string;
  /** The body was past the limit, so `text` is empty. */
  tooLarge?: boolean;
}

export interface Broken {
  kind: 'broken';
  /** How far it got. A browser never says, so there it is `unknown` until headers arrive. */
  stage: 'connecting' | 'unknown' | 'sent';
  detail: string;
  awakeMs: number;
}

export type Exchange = (Answer | Broken | { kind: 'timeout'; awakeMs: number }) & {
  /** The machine slept while the call was under way. */
  slept: boolean;
};

const TICK_MS = 1000;
const GAP_THAT_MEANS_SLEEP_MS = 20_000;
const NEVER_CONNECTED =
  /ECONNREFUSED|ENOTFOUND|EAI_AGAIN|CONNECT_TIMEOUT|CERT|SELF_SIGNED|UNABLE_TO_VERIFY|ERR_SSL_WRONG/;

export function linkTo(
  endpoint: Endpoint,
  { key, fetch, clock = systemClock }: { key?: ApiKey | null; fetch: Link['fetch']; clock?: Clock },
): Link {
  return { endpoint, key: key ?? undefined, fetch, clock, seen: { answered: false } };
}

/** Why this key may not go to this server, if there is a reason. */
export function keyProblem({ endpoint, key }: Link): Problem | undefined {
  const provider = providerOf(endpoint.provider);
  const { origin } = new URL(endpoint.baseUrl);
  const bad = (message: string): Problem => ({ kind: 'bad-key', message });
  if (!key?.secret) {
    const needed = provider.keyUrl && isUsualAddress(provider, origin);
    return needed
      ? bad(`${provider.label} needs an API key. Make one at ${provider.keyUrl}.`)
      : undefined;
  }
  if (key.origin !== origin) {
    return bad(
      `The key is for ${key.origin}, so it was not sent to ${origin}. Give that server's key.`,
    );
  }
  return fitsHeader(key.secret) ? undefined : bad('The key is damaged. Copy it again.');
}

/**
 * The only place where a key leaves. One time limit covers the headers and the body, and time
 * that the machine spends asleep does not count.
 */
export async function exchange(
  link: Link,
  call: Call & { mode?: 'no-cors' },
  timeoutMs: number,
  cancel?: AbortSignal,
): Promise<Exchange> {
  const { fetch, key } = link;
  const withKey = key?.secret && !call.mode && key.origin === new URL(call.url).origin;
  const limitMs = (): number => timeoutMs + (link.queuedMs?.() ?? 0);
  const watch = startWatch(link.clock, limitMs);
  const abort = new AbortController();
  const cutOff = (): void => abort.abort();
  void watch.expired.then(cutOff);
  // A copy, because Node warns when more than ten requests listen to one signal.
  const cancelled = anySignal(cancel);
  cancelled.addEventListener('abort', cutOff);
  if (cancelled.aborted) cutOff();

  let response: Response | undefined;
  try {
    response = await fetch(call.url, {
      method: call.method,
      headers: {
        ...call.headers,
        ...(withKey ? protocolAt(link.endpoint).keyHeaders(key.secret) : {}),
      },
      body: call.body,
      mode: call.mode,
      // A redirect would take the key's header along. Browsers insist on following without CORS.
      redirect: call.mode ? 'follow' : 'manual',
      credentials: 'omit',
      cache: 'no-store',
      referrerPolicy: 'no-referrer',
      signal: abort.signal,
    });
    const text = await readBody(response);
    const { status, headers } = response;
    const body = text === null ? { text: '', tooLarge: true } : { text };
    return { kind: 'answer', status, headers, ...body, slept: watch.read().slept };
  } catch (error) {
    const cause = (error as { cause?: { code?: string; syscall?: string } } | undefined)?.cause;
    const code = String(cause?.code ?? '');
    const { slept, awakeMs } = watch.read();
    if (awakeMs >= limitMs() || /UND_ERR_(HEADERS|BODY)_TIMEOUT/.test(code)) {
      return { kind: 'timeout', awakeMs, slept };
    }
    const unconnected = NEVER_CONNECTED.test(code) || cause?.syscall === 'connect';
    const stage = unconnected ? 'connecting' : response || code ? 'sent' : 'unknown';
    const detail = scrubMessage(code || messageOf(cause ?? error), key);
    return { kind: 'broken', stage, detail, awakeMs, slept };
  } finally {
    watch.stop();
    cancelled.removeEventListener('abort', cutOff);
  }
}

interface Watch {
  /** Settles when the time is up or the watch is stopped. */
  expired: Promise<void>;
  read(): { awakeMs: number; slept: boolean };
  stop(): void;
}

function startWatch(clock: Clock, limitMs: () => number): Watch {
  const stopped = new AbortController();
  const state = { awakeMs: 0, slept: false };
  let lastMs = clock.now();
  function read(): typeof state {
    const gapMs = clock.now() - lastMs;
    lastMs += gapMs;
    const slept = gapMs > GAP_THAT_MEANS_SLEEP_MS;
    state.slept ||= slept;
    state.awakeMs += slept ? TICK_MS : Math.max(0, gapMs);
    return state;
  }
  async function run(): Promise<void> {
    while (!stopped.signal.aborted && read().awakeMs < limitMs()) {
      await clock.sleep(Math.min(TICK_MS, limitMs() - state.awakeMs), stopped.signal);
    }
  }
  return { expired: run(), read, stop: () => stopped.abort() };
}
