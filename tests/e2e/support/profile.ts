import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, type BrowserContext, type Page } from '@playwright/test';
import { findChromium } from '../../../src/hosts/node/chromium.js';
import { BROWSER_ARGS } from './no-network';
import { expect, test as base, watchContext } from './test';
import { watchErrors } from './watched';

/**
 * A browser of the test's own, with its data on disk, that can be killed and started again. It is the
 * whole Chromium, as a user has, and never the headless shell.
 */
class Profile {
  readonly faults: string[] = [];
  private context?: BrowserContext;

  constructor(private readonly folder: string) {}

  async open(): Promise<Page> {
    const context = await chromium.launchPersistentContext(this.folder, {
      executablePath: findChromium(),
      args: BROWSER_ARGS,
    });
    this.context = context;
    watchErrors(context, this.faults);
    await watchContext(context, this.faults);
    await context.addInitScript(skippableTime);
    return context.pages()[0];
  }

  async kill(): Promise<void> {
    const session = await this.context!.browser()!.newBrowserCDPSession();
    const { processInfo } = await session.send('SystemInfo.getProcessInfo');
    const closed = this.context!.waitForEvent('close');
    process.kill(processInfo.find(({ type }) => type === 'browser')!.id, 'SIGKILL');
    await closed;
  }

  /** Moves the page's clock on, and ends its one-second waits. */
  skip(page: Page, durationMs: number): Promise<void> {
    return page.evaluate((durationMs) => window['skipTime'](durationMs), durationMs);
  }

  async close(): Promise<void> {
    await this.context?.close();
    await rm(this.folder, { recursive: true, force: true, maxRetries: 3 });
  }
}

function skippableTime() {
  const { now } = Date;
  const { setTimeout } = window;
  const ticks = new Set<() => void>();
  let skippedMs = 0;
  Date.now = () => now() + skippedMs;
  Object.assign(window, {
    setTimeout(wake: () => void, durationMs?: number) {
      if (durationMs !== 1000) return setTimeout(wake, durationMs);
      const tick = () => ticks.delete(tick) && wake();
      ticks.add(tick);
      return setTimeout(tick, durationMs);
    },
    skipTime(durationMs: number) {
      skippedMs += durationMs;
      for (const tick of [...ticks]) tick();
    },
  });
}

export const test = base.extend<{ profile: Profile }>({
  // eslint-disable-next-line no-empty-pattern
  profile: async ({}, use) => {
    const profile = new Profile(await mkdtemp(join(tmpdir(), 'throughline-profile-')));
    await use(profile);
    await profile.close();
    expect(profile.faults.filter((fault) => !fault.includes('A planned crash'))).toEqual([]);
  },
});

export const storedReplyTexts = (page: Page) =>
  page.evaluate(async () => {
    const result = <T>(request: IDBRequest<T>) =>
      new Promise<T>((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await result(indexedDB.open('throughline'));
    const replies = await result(database.transaction('replies').objectStore('replies').getAll());
    database.close();
    return replies.map(({ text }): string => text);
  });
