import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';

export interface LoopbackServer {
  origin: string;
  close(): void;
}

/** Port 0 takes any free one. */
export async function listenOnLoopback(
  listener: RequestListener,
  port = 0,
): Promise<LoopbackServer> {
  const server = createServer(listener).listen(port, '127.0.0.1');
  await once(server, 'listening');
  return {
    origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close: () => server.close().closeAllConnections(),
  };
}

/** The built page lies beside the bundle that this file becomes part of. */
export const pageFolder = (): string =>
  fileURLToPath(new URL(/* @vite-ignore */ '../page', import.meta.url));

export function pageFiles(): RequestListener {
  // `dev` looks files up on each request, so a new build shows without a restart.
  return sirv(pageFolder(), { dev: true, etag: true });
}
