import { expect, type BrowserContext } from '@playwright/test';
import { listenOnLoopback, pageFiles } from '../../../src/hosts/node/loopback-server';
import { startProviderServer, type ProviderServer } from '../../support/provider-server';
import { BUILT_PAGE } from '../../support/static-host';
import { watchCalls } from './no-network';
import { sampleFile, SMALL_SAMPLE } from './small-sample';
import { test as base } from './watched';

export const KEY = 'test-key-7f3a9c1e5b';

/** Adds a line to `faults` for each breach of the content policy in any page of the context. */
export async function watchPolicy(context: BrowserContext, faults: string[]) {
  const MARK = 'Content policy breached:';
  context.on('console', (message) => {
    if (message.text().startsWith(MARK)) faults.push(message.text());
  });
  await context.addInitScript((mark) => {
    addEventListener('securitypolicyviolation', (event) => {
      const { effectiveDirective, blockedURI, sample, sourceFile, lineNumber } = event;
      console.error(mark, effectiveDirective, blockedURI, sample, `${sourceFile}:${lineNumber}`);
    });
  }, MARK);
}

/** The same, and for each call to another host. */
export async function watchContext(context: BrowserContext, faults: string[]) {
  await watchPolicy(context, faults);
  watchCalls(context, faults);
}

/**
 * Every test gets a strict provider, and fails on whatever `watchContext` finds. The page has a
 * small sample, so that a test is quick and outlives changes to the real one.
 */
export const test = base.extend<{
  server: ProviderServer;
  sample: { files: typeof SMALL_SAMPLE } | 'real';
}>({
  sample: [{ files: SMALL_SAMPLE }, { option: true }],
  baseURL: async ({ baseURL, sample }, use) => {
    if (sample === 'real') return use(baseURL);
    const built = pageFiles(BUILT_PAGE);
    const host = await listenOnLoopback((request, response) => {
      const body = sampleFile(sample.files, request.url!.slice(1));
      if (body) response.end(body);
      else built(request, response);
    });
    await use(`${host.origin}/`);
    host.close();
  },
  // eslint-disable-next-line no-empty-pattern
  server: async ({}, use) => {
    const server = await startProviderServer({ key: KEY });
    await use(server);
    await server.close();
    expect(server.violations).toEqual([]);
  },
  context: async ({ context }, use) => {
    const faults: string[] = [];
    await watchContext(context, faults);
    await use(context);
    expect(faults).toEqual([]);
  },
});

export { expect };
