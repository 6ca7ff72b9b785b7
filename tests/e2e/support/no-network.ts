import { networkInterfaces } from 'node:os';
import type { BrowserContext } from '@playwright/test';
import { chromiumLaunchOptions } from '../../../src/hosts/node/chromium.js';

const OWN_ADDRESSES = Object.values(networkInterfaces())
  .flatMap((addresses = []) => addresses.filter(({ family }) => family === 'IPv4'))
  .map(({ address }) => address);

/**
 * The browser finds no host but this machine. A route could do that too, but any route switches off
 * the browser's cache and sends every request through Node, which makes a journey a fifth slower.
 */
export const BROWSER_ARGS = [
  ...chromiumLaunchOptions().args,
  '--no-proxy-server',
  `--host-resolver-rules=MAP * ~NOTFOUND${OWN_ADDRESSES.map((own) => `, EXCLUDE ${own}`).join('')}`,
];

/** Adds a line to `faults` for each call to another host that no route has answered. */
export function watchCalls(context: BrowserContext, faults: string[]) {
  context.on('requestfailed', (request) => {
    if (request.failure()?.errorText === 'net::ERR_NAME_NOT_RESOLVED') {
      faults.push(`A request left for ${request.url()}`);
    }
  });
}
