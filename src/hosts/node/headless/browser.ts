import type { Page } from 'playwright-core';
import { messageOf } from '../../../base/message-of';
import type { MediaFile } from '../../../media/types';
import { sourcesOf, type FileLocation } from '../../../pack/files';
import { listenOnLoopback, pageFiles } from '../loopback-server';
import type { HeadlessApi, HostApi, Outcome } from './page';
import type { WaitingFile } from './page/media';

const INSTALL_HELP =
  'Install Chrome or Chromium, or run "npx playwright-core install chromium", or set THROUGHLINE_CHROMIUM to the path of one.';
const START_LIMIT_MS = 180_000;
const PIECE_BYTES = 2 ** 20;

/** The browser itself is at fault, not the video or model that it was given. */
export class NoBrowserError extends Error {}

interface Session {
  page: Page;
  handedOver: Map<string, Promise<void>>;
  close(): Promise<void>;
}

/** Headless Chromium with `headless.html` open. It starts at the first call, and after a crash. */
export class HeadlessBrowser {
  private session?: Promise<Session>;
  private closings = 0;
  private hasEnded = false;
  /** The servers of its models. One that has crashed needs them again, so they stay until `end`. */
  readonly servers = new Set<{ close(): void }>();
  /** What the page may ask of Node during a call. */
  readonly host: Partial<HostApi> = {};

  /** `files` are given to the page first, each key standing for some paths on disk. */
  async call<Name extends keyof HeadlessApi>(
    name: Name,
    args: Parameters<HeadlessApi[Name]>,
    files: Record<string, string[]> = {},
  ): Promise<Awaited<ReturnType<HeadlessApi[Name]>>> {
    const { page, handedOver } = await (this.session ??= this.start());
    let outcome: Outcome;
    try {
      for (const [key, paths] of Object.entries(files)) {
        if (!handedOver.has(key)) handedOver.set(key, handOver(page, key, paths));
        await handedOver.get(key);
      }
      const request: [keyof HeadlessApi, unknown[]] = [name, args];
      outcome = await page.evaluate(([name, args]) => window.throughline.call(name, args), request);
    } catch (error) {
      throw new Error(`The hidden browser failed (${firstLine(error)}). Run this again.`, {
        cause: error,
      });
    }
    if (outcome.kind === 'error') throw new Error(outcome.message);
    return outcome.value as Awaited<ReturnType<HeadlessApi[Name]>>;
  }

  /** For work that is free to repeat: if the browser dies during it, a new one tries once more. */
  async callRepeatable<Name extends keyof HeadlessApi>(
    name: Name,
    args: Parameters<HeadlessApi[Name]>,
    files?: Record<string, string[]>,
  ): Promise<Awaited<ReturnType<HeadlessApi[Name]>>> {
    const { closings } = this;
    const session = (this.session ??= this.start());
    try {
      return await this.call(name, args, files);
    } catch (error) {
      // Only a failure of the browser itself has a cause.
      if (!(error instanceof Error && error.cause)) throw error;
      await (await session).close();
      if (closings !== this.closings) throw error;
      return await this.call(name, args, files);
    }
  }

  /** Brings over a file that a call has left waiting in the page. */
  async fetchFile({ id, mimeType, size }: WaitingFile): Promise<MediaFile> {
    const bytes = new Uint8Array(size);
    for (let start = 0; start < size; start += PIECE_BYTES) {
      bytes.set(await this.call('mediaPiece', [id, start, start + PIECE_BYTES]), start);
    }
    return { mimeType, bytes };
  }

  /** Ends the browser if `signal` aborts during `work`, which then rejects. */
  async until<T>(signal: AbortSignal | undefined, work: () => Promise<T>): Promise<T> {
    signal?.throwIfAborted();
    const close = (): void => void this.close();
    signal?.addEventListener('abort', close);
    return work().finally(() => signal?.removeEventListener('abort', close));
  }

  async close(): Promise<void> {
    this.closings += 1;
    await (await this.session?.catch(() => undefined))?.close();
  }

  /** Closes it for good, so that work which was given up on cannot start another. */
  async end(): Promise<void> {
    this.hasEnded = true;
    await this.close();
    for (const server of this.servers) server.close();
  }

  private async start(): Promise<Session> {
    if (this.hasEnded) throw new Error('The work has ended.');
    const [{ chromium }, { chromiumLaunchOptions }] = await Promise.all([
      import('playwright-core'),
      import('../chromium.js'),
    ]);
    const options = chromiumLaunchOptions();
    if (!options.executablePath) {
      throw new NoBrowserError(`Video and local models need Chromium. ${INSTALL_HELP}`);
    }
    const server = await listenOnLoopback(pageFiles());
    try {
      // An empty path gives a temporary profile. Without one, storage has to fit in memory.
      const context = await chromium.launchPersistentContext('', {
        ...options,
        timeout: START_LIMIT_MS,
        // The run decides when to stop, because it still has a report to write.
        handleSIGINT: false,
        handleSIGTERM: false,
        handleSIGHUP: false,
      });
      context.setDefaultTimeout(START_LIMIT_MS);
      await context.exposeFunction('askHost', (name: keyof HostApi, argument: never) =>
        this.host[name]?.(argument),
      );
      const page = context.pages()[0] ?? (await context.newPage());
      await page.goto(`${server.origin}/headless.html`);
      if (!(await page.evaluate(() => 'throughline' in window))) {
        throw new Error('its page did not load; run "npm run build"');
      }
      // Playwright's second `close` returns at once, and a retry would then get the crashed page.
      let closing: Promise<void> | undefined;
      const close = (): Promise<void> => (closing ??= context.close().catch(() => {}));
      page.once('crash', close).once('close', () => {
        this.session = undefined;
        server.close();
      });
      return { page, handedOver: new Map(), close };
    } catch (error) {
      server.close();
      throw new NoBrowserError(
        `${options.executablePath} did not start (${firstLine(error)}). ${INSTALL_HELP}`,
      );
    }
  }
}

/** Lends `work` a browser, which ends with it, or as soon as `signal` aborts. */
export function withBrowser<Result>(
  signal: AbortSignal | undefined,
  work: (browser: HeadlessBrowser) => Promise<Result>,
): Promise<Result> {
  const browser = new HeadlessBrowser();
  return browser.until(signal, () => work(browser)).finally(() => browser.end());
}

/** What to hand over for a location. The pictures of a folder of frames go together, which is far quicker. */
export function filesAt(
  location: FileLocation,
  diskPathOf: (source: string) => string,
): Record<string, string[]> {
  const sources = sourcesOf(location);
  return { [sources.join('\0')]: sources.map(diskPathOf) };
}

/** The page then reads the files from disk itself, in pieces, as it does dropped ones. */
async function handOver(page: Page, key: string, paths: string[]): Promise<void> {
  const input = await page.evaluateHandle((key) => window.throughline.newFileInput(key), key);
  await input.setInputFiles(paths);
}

/** Playwright puts its method's name before a message and its log after it. */
const firstLine = (error: unknown): string =>
  messageOf(error)
    .split('\n')[0]!
    .replace(/^\w+\.\w+: /, '');
