import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';

export const BUILT_PAGE = join(import.meta.dirname, '../../dist/page');

/** The few that every host knows. */
const TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};

export interface StaticHost {
  origin: string;
  /** Folders on disk, by the path that each is served at, with no slash at its end. */
  folders: Map<string, string>;
  requests: string[];
  /** Changes what a path gets: other content, a redirect, or a connection that is cut. */
  interfere?(path: string): { body: string } | { location: string } | 'cut' | undefined;
  close(): void;
}

/**
 * As poor a host as any: no ranges, no compression, few types, no redirect for a missing slash,
 * and the ten minutes of caching that GitHub Pages asks for.
 */
export async function startStaticHost(folders: Record<string, string>): Promise<StaticHost> {
  async function fileAt(path: string): Promise<Buffer | undefined> {
    const mounts = [...host.folders].sort(([a], [b]) => b.length - a.length);
    const [mount, folder] = mounts.find(([each]) => path.startsWith(`${each}/`)) ?? [];
    if (!folder) return undefined;
    return readFile(join(folder, path.slice(mount!.length))).catch(() => undefined);
  }

  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url!, host.origin);
    host.requests.push(pathname);
    const change = host.interfere?.(pathname);
    if (change === 'cut') return response.destroy();
    if (change && 'location' in change) return response.writeHead(302, change).end();
    const path = extname(pathname) ? pathname : `${pathname.replace(/\/$/, '')}/index.html`;
    const body = change?.body ?? (await fileAt(path));
    if (!body) return response.writeHead(404).end();
    response.setHeader('Content-Type', TYPES[extname(path)] ?? 'application/octet-stream');
    response.setHeader('Cache-Control', 'max-age=600');
    response.end(body);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');

  const host: StaticHost = {
    origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    folders: new Map(Object.entries(folders)),
    requests: [],
    close: () => server.close().closeAllConnections(),
  };
  return host;
}
