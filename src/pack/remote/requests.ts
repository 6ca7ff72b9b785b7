import { unlessAborted } from '../../base/cancelling';
import { baseName, extensionOf } from '../../base/paths';
import { chunksOf, type Bytes } from '../../formats/bytes';
import {
  ANONYMOUS,
  Blocked,
  FetchFailure,
  isBusy,
  refusal,
  Unreachable,
  whyNoReply,
} from './hosted-request';
import type { RemoteAccess, WebFile } from './types';

const TRIES = 4;
const FIRST_WAIT_MS = 250;
/** The Hub counts requests over five minutes. */
const LONGEST_WAIT_SECONDS = 300;
const STALL_MS = 60_000;
const OUTAGE_MS = 10 * 60_000;
const LONGEST_PAUSE_MS = 5000;

/** The Hub wants a token, or another one. */
export class TokenNeeded extends FetchFailure {}
/** The host sent a whole file where a part was asked for. */
export class NoRanges extends Error {}

function wait(ms: number, signal = new AbortController().signal): Promise<void> {
  let timer: ReturnType<typeof setTimeout>;
  const waited = new Promise<void>((resolve) => (timer = setTimeout(resolve, ms)));
  return unlessAborted(waited, signal).finally(() => clearTimeout(timer));
}

/**
 * One request, repeated while the host is busy or away. `toHub` sends the token, if the address is the
 * Hub's own. `fetch` drops it at a redirect to another host.
 */
export async function send(
  url: string,
  { toHub, ...init }: RequestInit & { toHub?: boolean },
  access: RemoteAccess,
): Promise<Response> {
  const { hub, signal } = access;
  const headers = new Headers(init.headers);
  if (toHub && hub.token && new URL(url).origin === new URL(hub.endpoint).origin) {
    // `Headers` would quote it in its own complaint.
    if (/[^!-~]/.test(hub.token))
      throw new TokenNeeded('The token holds a space or an odd character.');
    headers.set('Authorization', `Bearer ${hub.token}`);
  }
  for (let tried = 1; ; tried++) {
    // The browser's own cache would hold a second copy, and might join two versions.
    const options = { ...ANONYMOUS, cache: 'no-store', ...init, headers } as const;
    const response = await throughOutage(new URL(url), options, access);
    if (!isBusy(response.status) || tried === TRIES) return response;
    await response.body?.cancel();
    const seconds = secondsToWait(response);
    if (seconds > 2)
      access.onStatus?.(`${new URL(url).host} asks for a wait of ${seconds} seconds`);
    await wait(1000 * seconds || FIRST_WAIT_MS * 2 ** tried, signal);
  }
}

/** Waits only for what has answered before. Anything else is more likely a mistake than an outage. */
async function throughOutage(url: URL, init: RequestInit, access: RemoteAccess): Promise<Response> {
  const { answered, onStatus, signal } = access;
  // The Hub sends tables itself, and videos from another host, which a firewall may bar.
  const route = `${url.host} ${extensionOf(url.pathname)}`;
  for (let waitedMs = 0; ;) {
    const reply = await replyOrCause(url, init, access);
    if (!(reply instanceof Unreachable)) {
      answered?.add(route);
      return reply;
    }
    if (waitedMs >= OUTAGE_MS) answered?.delete(route);
    if (reply instanceof Blocked || !answered?.has(route)) throw reply;
    if (waitedMs) onStatus?.(`${url.host} cannot be reached. Trying again`);
    const pauseMs = Math.min(FIRST_WAIT_MS + waitedMs, LONGEST_PAUSE_MS);
    await wait(pauseMs, signal);
    waitedMs += pauseMs;
  }
}

async function replyOrCause(
  url: URL,
  init: RequestInit,
  access: RemoteAccess,
): Promise<Response | Unreachable> {
  const { fetch } = access;
  const silence = new AbortController();
  const timer = setTimeout(() => silence.abort(), STALL_MS);
  const signal = AbortSignal.any([silence.signal, access.signal].filter((each) => !!each));
  try {
    return await fetch(url.href, { ...init, signal });
  } catch (error) {
    const cause = await whyNoReply(url, error as Error, { fetch, signal });
    access.signal?.throwIfAborted();
    return cause;
  } finally {
    clearTimeout(timer);
  }
}

function secondsToWait({ headers, status }: Response): number {
  const stated =
    headers.get('Retry-After') ??
    (status === 429 ? (/\bt=(\d+)/.exec(headers.get('RateLimit') ?? '')?.[1] ?? 60) : 0);
  return Math.min(Number(stated) || 0, LONGEST_WAIT_SECONDS);
}

/** The Hub answers alike for a data set that is private and for one that does not exist. */
export function hubRefusal({ status, headers }: Response, url: string, hasToken: boolean): Error {
  const [, repository = '', file] = /\/datasets\/([^/]+\/[^/?]+)(\/resolve\/)?/.exec(url) ?? [];
  const code = headers.get('X-Error-Code');
  const page = `${new URL(url).origin}/datasets/${repository}`;
  if (code === 'GatedRepo' || (file && [401, 403].includes(status))) {
    return new TokenNeeded(
      hasToken
        ? `This token does not open ${repository}. Check it, and that its owner has accepted the terms at ${page}.`
        : `${repository} is gated. Give the Hugging Face token of someone who has accepted its terms at ${page}.`,
    );
  }
  if (code === 'RevisionNotFound') return new Error(`${repository} has no such revision.`);
  if (code === 'RepoNotFound' || [401, 403].includes(status)) {
    return new TokenNeeded(
      `The Hub shows no data set ${repository}. Check the name${hasToken ? ' and the token' : ', or give a token if it is private'}.`,
    );
  }
  return refusal(url, status);
}

/** A page sees an ETag only if the host lets it, but always sees the date. */
export const versionOf = ({ headers }: Response): string | undefined =>
  headers.get('ETag')?.replace(/^W\//, '') ?? headers.get('Last-Modified') ?? undefined;

/** A file's whole size, as far as a reply tells it. */
export function sizeOf({ headers, status }: Response): number {
  const stated =
    status === 206 ? headers.get('Content-Range')?.split('/')[1] : headers.get('Content-Length');
  return Number(stated) || 0;
}

/** A compressed reply would have another length and ETag. Browsers ignore this header. */
export const AS_IT_IS = { 'Accept-Encoding': 'identity' };

export interface Reading {
  /** Rejects with `NoRanges`, where otherwise the bytes before a part would be skipped. */
  onlyRanges?: boolean;
  /** A checksum will show whether the file has changed, so a cut may be mended without a version. */
  isChecked?: boolean;
}

/** A file on the web. Reading goes on after a cut, and fails if the file has changed meanwhile. */
export function webBytes(file: WebFile, access: RemoteAccess, reading: Reading = {}): Bytes {
  const { url, size, version, isPinned } = file;
  const name = baseName(file.path);
  const { host } = new URL(url);

  /** Where in the file the reply's body starts. */
  function startOf(response: Response, asked: number, isPart: boolean): number {
    const isOther = (now: unknown, before: unknown): boolean => !!now && !!before && now !== before;
    const hasChanged =
      response.status === 416 ||
      (response.ok &&
        !isPinned &&
        (isOther(versionOf(response), version) || isOther(sizeOf(response), size)));
    if (hasChanged) {
      throw new FetchFailure(
        `${name} has changed at ${host} since the pack was opened. Open the address again. A new run reuses the stored replies.`,
      );
    }
    if (!response.ok) {
      throw isPinned
        ? hubRefusal(response, url, !!access.hub.token)
        : refusal(url, response.status);
    }
    if (response.status !== 206) {
      if (isPart && reading.onlyRanges) throw new NoRanges();
      return 0;
    }
    const start = Number(/(\d+)-/.exec(response.headers.get('Content-Range') ?? '')?.[1] ?? asked);
    if (start > asked)
      throw new FetchFailure(`${host} sent another part of ${name} than was asked for.`);
    return start;
  }

  /** Ends early, or throws `Unreachable`, at a cut. */
  async function* once(start: number, end: number): AsyncGenerator<Uint8Array> {
    const connection = new AbortController();
    const signal = AbortSignal.any([connection.signal, access.signal].filter((each) => !!each));
    let timer: ReturnType<typeof setTimeout> | undefined;
    const watch = (ms = STALL_MS): void => {
      clearTimeout(timer);
      timer = setTimeout(() => connection.abort(), ms);
    };
    const isPart = start > 0 || end < size;
    const range = `bytes=${start}-${end === Infinity ? '' : end - 1}`;
    const headers = { ...AS_IT_IS, ...(isPart && { Range: range }) };
    try {
      const response = await send(url, { toHub: isPinned, headers }, { ...access, signal });
      let at = startOf(response, start, isPart);
      const body = chunksOf(response.body!);
      while (at < end) {
        watch();
        const { value } = await body.next().catch(() => {
          access.signal?.throwIfAborted();
          throw new Unreachable(`The connection to ${host} broke while ${name} was being fetched.`);
        });
        clearTimeout(timer);
        if (!value) return;
        const wanted = value.subarray(Math.max(0, start - at), end - at);
        at += value.length;
        if (wanted.length) yield wanted;
      }
      // A reply that is read to its end leaves its connection open for the next request.
      watch(1000);
      await body.next().catch(() => {});
    } finally {
      clearTimeout(timer);
      connection.abort();
    }
  }

  return {
    size: size || Infinity,
    async *between(start, end) {
      for (let at = start, failures = 0; at < end;) {
        let cut = new Unreachable(`${host} sent only a part of ${name}.`);
        try {
          for await (const chunk of once(at, end)) {
            [at, failures] = [at + chunk.length, 0];
            yield chunk;
          }
          if (at === end || end === Infinity) return;
        } catch (error) {
          if (!(error instanceof Unreachable)) throw error;
          cut = error;
        }
        const mayJoin = at === start || version || reading.isChecked;
        if (++failures === TRIES || !mayJoin) throw cut;
        await wait(FIRST_WAIT_MS * 2 ** (failures - 1), access.signal);
      }
    },
  };
}
