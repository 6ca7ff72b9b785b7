import { once } from 'node:events';
import { createServer, request as forward } from 'node:http';
import type { AddressInfo } from 'node:net';

/** Chromium itself asks there about the form fields of any page. It is refused like the rest. */
const BROWSER_AUTOFILL = 'content-autofill.googleapis.com:443';

export interface Gateway {
  server: string;
  /** The test's own servers. Nothing else is ever connected to. */
  allowed: Set<string>;
  /** The address of everything else that the browser asked for. */
  refused: string[];
  close(): void;
}

/** A proxy. It lies below the page, its workers and its service worker, and so sees them all. */
export async function startGateway(): Promise<Gateway> {
  const allowed = new Set<string>();
  const refused: string[] = [];
  const proxy = createServer((request, response) => {
    const { url, method, headers } = request;
    if (!allowed.has(new URL(url!).origin)) {
      refused.push(url!);
      return response.writeHead(502).end();
    }
    const onward = forward(url!, { method, headers, agent: false }, (reply) =>
      reply.pipe(response.writeHead(reply.statusCode!, reply.headers)),
    );
    request.pipe(onward.on('error', () => response.destroy()));
  });
  proxy.on('connect', ({ url }, socket) => {
    if (url !== BROWSER_AUTOFILL) refused.push(url!);
    socket.destroy();
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  return {
    server: `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`,
    allowed,
    refused,
    close: () => proxy.close().closeAllConnections(),
  };
}
