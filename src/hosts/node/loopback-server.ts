import { once } from 'node:events';
import { readFile, realpath } from 'node:fs/promises';
import { createServer, type RequestListener, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import { pageHeaders } from '../content-policy';

const FOR_EVER = 'max-age=31536000, immutable';

export interface LoopbackServer {
  origin: string;
  close(): void;
}

/** Any port will do, since a forwarded port may have another number. */
export const isLoopback = (origin: string): boolean =>
  /^http:\/\/(127\.0\.0\.1|\[::1\]|([\w-]+\.)*localhost)(:\d+)?$/i.test(origin);

/** Port 0 takes any free one. */
export async function listenOnLoopback(
  listener: RequestListener,
  port = 0,
): Promise<LoopbackServer> {
  const server = createServer((request, response) => {
    // A site can point its own name at 127.0.0.1, and would then be allowed to read the replies.
    if (isLoopback(`http://${request.headers.host}`)) listener(request, response);
    else refuse(response, 403, 'Throughline answers only at 127.0.0.1 and localhost.');
  }).listen(port, '127.0.0.1');
  await once(server, 'listening');
  return {
    origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close: () => server.close().closeAllConnections(),
  };
}

export const readOnly =
  (listener: RequestListener): RequestListener =>
  (request, response) => {
    if (request.method === 'GET' || request.method === 'HEAD') listener(request, response);
    else refuse(response.setHeader('Allow', 'GET, HEAD'), 405, 'Files can only be read.');
  };

/** The built page lies beside the bundle that this file becomes part of. */
export const pageFolder = (): string =>
  fileURLToPath(new URL(/* @vite-ignore */ '../page', import.meta.url));

export const sampleFolder = (): string => join(pageFolder(), 'sample');

export function pageFiles(folder = pageFolder()): RequestListener {
  // `dev` looks files up on each request, so a new build shows without a restart.
  const send = sirv(folder, { dev: true, etag: true, gzip: true, extensions: [] });
  return readOnly(async (request, response) => {
    const path = request.url!.split('?')[0]!.replace(/\/$/, '/index.html');
    if (!(await liesIn(folder, path).catch(() => false))) {
      return refuse(response, 404, 'There is no such file.');
    }
    const html = path.endsWith('.html')
      ? await readFile(join(folder, path), 'utf8').catch(() => '')
      : '';
    response.setHeaders(new Headers(pageHeaders(html)));
    // Their names hold a hash of their content, so a browser need never ask for them again.
    if (path.startsWith('/assets/')) response.setHeader('Cache-Control', FOR_EVER);
    request.url = path;
    if (!isPlainRange(request.headers.range)) delete request.headers.range;
    send(request, response);
  });
}

/** False for a hidden file, for `..`, and for a path that passes through a symbolic link. */
async function liesIn(folder: string, urlPath: string): Promise<boolean> {
  const path = decodeURI(urlPath);
  if (!path.startsWith('/') || /\/[./]|[\\#]/.test(path)) return false;
  return (await realpath(join(folder, path))) === join(await realpath(folder), path);
}

/** sirv misreads other ranges, and a backward one would end the process. */
function isPlainRange(range = ''): boolean {
  const [, first, last] = /^bytes=(\d{1,15})-(\d{0,15})$/.exec(range) ?? [];
  return !!first && (!last || Number(first) <= Number(last));
}

function refuse(response: ServerResponse, status: number, reason: string): void {
  response.writeHead(status, { 'Content-Type': 'text/plain; charset=utf-8' }).end(reason);
}
