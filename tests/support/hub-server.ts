import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { oncePerObject } from '../../src/base/memoise';

type Files = Record<string, string | Uint8Array>;

export interface DataSet {
  files: Files;
  /** Its files then need this token. Its list is open to anyone, as on the Hub. */
  token?: string;
  /** The Hub redirects a data set's former name. */
  movedTo?: string;
}

export interface HubRequest {
  /** The Hub itself, or the other host that it redirects large files to. */
  to: 'hub' | 'files';
  method: string;
  path: string;
  range?: string;
  authorization?: string;
}

export interface Hub {
  /** For HF_ENDPOINT. */
  url: string;
  /** An ordinary static host, which serves `hosted`. It is also where the Hub redirects to. */
  filesUrl: string;
  hosted: Files;
  requests: HubRequest[];
  /** Of files' content. */
  sentBytes: number;
  ignoresRanges: boolean;
  /** What the Hub signs its redirects with. The other host refuses any other as expired. */
  signature: string;
  /** Without an ETag or a date. */
  statesNoVersion: boolean;
  /** Of the files on the static host. An empty text takes a header away. */
  headers: Record<string, string>;
  /** Answers a request with a status (0 hangs up), cuts its body after some bytes, or leaves it unfinished there. */
  interfere?(
    request: HubRequest,
  ): { status: number } | { cutAfter: number } | { hangAfter: number } | undefined;
  /** Moves `main` to these files, and gives the commit. */
  commit(repository: string, files: Files): string;
  head(repository: string): string;
  close(): void;
}

const PAGE_SIZE = 3;
const IN_GIT = /\.(csv|jsonl?|md|txt|srt|vtt)$/;
const hashOf = (content: string | Uint8Array, kind = 'sha1') =>
  createHash(kind).update(content).digest('hex');
// A large file is asked for in many pieces, so it is copied and hashed once.
const bufferOf = oncePerObject((bytes: Uint8Array) => Buffer.from(bytes));
const versionOf = oncePerObject((body: Buffer) => hashOf(body));

/**
 * The Hugging Face Hub as its documentation and clients describe it: commits, paged lists, error
 * codes, and a redirect to another host for large files. That host shows a page neither its ETag nor
 * its Content-Range, and refuses a preflight, as many do.
 */
export async function startHub(dataSets: Record<string, DataSet> = {}): Promise<Hub> {
  const commits = new Map<string, Files>();
  const heads = new Map<string, string>();
  const stored = new Map<string, Buffer>();

  function sendFile(
    request: IncomingMessage,
    response: ServerResponse,
    body: Buffer,
    limit: number,
    hangs: boolean,
  ) {
    const [, first, last] =
      (!hub.ignoresRanges && /^bytes=(\d+)-(\d*)$/.exec(request.headers.range ?? '')) || [];
    const [start, end] = [
      Number(first ?? 0),
      Math.min(last ? Number(last) + 1 : Infinity, body.length),
    ];
    if (first && start >= body.length) return void response.writeHead(416).end();
    const hash = versionOf(body);
    response.writeHead(first ? 206 : 200, {
      'Content-Type': 'application/octet-stream',
      'Content-Length': end - start,
      ...(first && { 'Content-Range': `bytes ${start}-${end - 1}/${body.length}` }),
      ...(!hub.statesNoVersion && {
        ETag: `"${hash}"`,
        'Last-Modified': new Date(1000 * parseInt(hash.slice(0, 7), 16)).toUTCString(),
      }),
    });
    if (request.method === 'HEAD') return void response.end();
    const sent = body.subarray(start, Math.min(end, start + limit));
    hub.sentBytes += sent.length;
    if (sent.length === end - start) response.end(sent);
    else response.write(sent, () => hangs || setTimeout(() => response.destroy(), 20));
  }

  function answerAsHub(
    request: IncomingMessage,
    response: ServerResponse,
    url: URL,
  ): Buffer | void {
    const json = (value: unknown, headers = {}) =>
      void response
        .writeHead(200, { 'Content-Type': 'application/json', ...headers })
        .end(JSON.stringify(value));
    const refuse = (status: number, code: string) =>
      void response
        .writeHead(status, { 'X-Error-Code': code, 'Content-Type': 'application/json' })
        .end(JSON.stringify({ error: code }));
    const [, repository = '', verb, revision, path = ''] =
      /^(?:\/api)?\/datasets\/([^/]+\/[^/]+)\/(revision|tree|resolve)\/([^/]+)\/?(.*)$/
        .exec(url.pathname)
        ?.map(decodeURIComponent) ?? [];
    const { authorization } = request.headers;
    const dataSet = dataSets[repository];
    if (!dataSet) return refuse(authorization ? 404 : 401, 'RepoNotFound');
    if (dataSet.movedTo) {
      return void response
        .writeHead(307, { Location: request.url!.replace(repository, dataSet.movedTo) })
        .end();
    }
    const commit = revision === 'main' ? hub.head(repository) : revision!;
    const files = commits.get(commit);
    if (!files) return refuse(404, 'RevisionNotFound');
    if (verb === 'revision')
      return json({ id: repository, sha: commit, gated: dataSet.token ? 'auto' : false });
    if (verb === 'tree') {
      const entries = Object.entries(files)
        .filter(([name]) => !path || name.startsWith(`${path}/`))
        .map(([name, content]) => {
          const size = Buffer.byteLength(content);
          const lfs = IN_GIT.test(name)
            ? undefined
            : { oid: hashOf(content, 'sha256'), size, pointerSize: 133 };
          return { type: 'file', oid: hashOf(content), size, lfs, path: name };
        });
      if (!entries.length) return refuse(404, 'EntryNotFound');
      const from = Number(url.searchParams.get('cursor') ?? 0);
      url.searchParams.set('cursor', String(from + PAGE_SIZE));
      const next = from + PAGE_SIZE < entries.length ? { Link: `<${url.href}>; rel="next"` } : {};
      return json(entries.slice(from, from + PAGE_SIZE), next);
    }
    if (dataSet.token && authorization !== `Bearer ${dataSet.token}`)
      return refuse(authorization ? 403 : 401, 'GatedRepo');
    if (files[path] === undefined) return refuse(404, 'EntryNotFound');
    const body = Buffer.from(files[path]);
    if (IN_GIT.test(path)) return body;
    stored.set(`/stored/${hashOf(body)}`, body);
    response
      .writeHead(302, {
        Location: `${hub.filesUrl}/stored/${hashOf(body)}?Signature=${hub.signature}`,
      })
      .end();
  }

  const servers = (['hub', 'files'] as const).map((to) =>
    createServer((request, response) => {
      const url = new URL(request.url!, to === 'hub' ? hub.url : hub.filesUrl);
      response.setHeader('Access-Control-Allow-Origin', '*');
      if (to === 'hub')
        response.setHeader(
          'Access-Control-Expose-Headers',
          'Link, X-Error-Code, ETag, Content-Range',
        );
      for (const [name, value] of Object.entries(to === 'files' ? hub.headers : {})) {
        if (value) response.setHeader(name, value);
        else response.removeHeader(name);
      }
      if (request.method === 'OPTIONS') {
        const allowed = { 'Access-Control-Allow-Headers': 'authorization, range' };
        return void response.writeHead(to === 'hub' ? 204 : 403, allowed).end();
      }
      const { range, authorization } = request.headers;
      const seen = {
        to,
        method: request.method!,
        path: decodeURIComponent(url.pathname),
        range,
        authorization,
      };
      hub.requests.push(seen);
      const fault: { status?: number; cutAfter?: number; hangAfter?: number } =
        hub.interfere?.(seen) ?? {};
      if (fault.status === 0) return void response.destroy();
      if (fault.status)
        return void response.writeHead(fault.status, { 'Retry-After': '0.01' }).end();
      if ((url.searchParams.get('Signature') ?? hub.signature) !== hub.signature)
        return void response.writeHead(403).end();
      const hosted = hub.hosted[seen.path.slice(1)];
      const body =
        to === 'hub'
          ? answerAsHub(request, response, url)
          : hosted === undefined
            ? stored.get(seen.path)
            : typeof hosted === 'string'
              ? Buffer.from(hosted)
              : bufferOf(hosted);
      if (body)
        sendFile(
          request,
          response,
          body,
          fault.cutAfter ?? fault.hangAfter ?? Infinity,
          'hangAfter' in fault,
        );
      else if (!response.headersSent) response.writeHead(404).end();
    }).listen(0, '127.0.0.1'),
  );
  await Promise.all(servers.map((server) => once(server, 'listening')));
  const [url, filesUrl] = servers.map(
    (server) => `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
  );

  const hub: Hub = {
    ...{ url: url!, filesUrl: filesUrl!, hosted: {}, requests: [], sentBytes: 0, headers: {} },
    ...{ ignoresRanges: false, statesNoVersion: false, signature: 'abc' },
    commit(repository, files) {
      const commit = hashOf(`${repository} ${commits.size}`);
      commits.set(commit, files);
      heads.set(repository, commit);
      return commit;
    },
    head: (repository) => heads.get(repository)!,
    close: () => servers.forEach((server) => server.close().closeAllConnections()),
  };
  for (const [repository, { files }] of Object.entries(dataSets)) hub.commit(repository, files);
  return hub;
}
