import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { BrowserContext, Locator, Page } from '@playwright/test';
import jsQR from 'jsqr';
import { sampleFile, SMALL_SAMPLE } from '../support/small-sample';
import { test as base, expect, watchContext } from '../support/test';
import { HARBOUR } from './harbour';

/** Made-up origins. Their requests are answered here, and never reach a network. */
export const PUBLIC_PAGE = 'https://class.example/throughline/';
export const HOSTED_PACK = 'https://packs.example/harbour/';
export const CLOSED_PACK = 'https://closed.example/harbour/';

export const PHONE = {
  viewport: { width: 360, height: 740 },
  hasTouch: true,
  isMobile: true,
  colorScheme: 'dark',
} as const;

export async function serveOrigins(context: BrowserContext) {
  await context.route(`${PUBLIC_PAGE}**`, (route) => {
    const name = route.request().url().slice(PUBLIC_PAGE.length) || 'index.html';
    const body = sampleFile(SMALL_SAMPLE, name);
    if (body) return route.fulfill({ body });
    const path = join(import.meta.dirname, '../../../dist/page', name);
    return route.fulfill(existsSync(path) ? { path } : { status: 404 });
  });
  await context.route(`${HOSTED_PACK}**`, (route) => {
    const body = HARBOUR.find(({ name }) => route.request().url() === HOSTED_PACK + name)?.buffer;
    if (!body) return route.fulfill({ status: 404 });
    // A player can seek only where the host serves ranges.
    const start = Number(/\d+/.exec(route.request().headers().range ?? '')?.[0] ?? NaN);
    if (Number.isNaN(start)) return route.fulfill({ body });
    const headers = { 'content-range': `bytes ${start}-${body.length - 1}/${body.length}` };
    return route.fulfill({ status: 206, body: body.subarray(start), headers });
  });
  await context.route(`${CLOSED_PACK}**`, (route) =>
    route.fulfill({ headers: { 'access-control-allow-origin': 'https://closed.example' } }),
  );
}

/** `device` opens another browser, with storage of its own and no WebGPU. */
export const test = base.extend<{ device: (options?: object) => Promise<Page> }>({
  device: async ({ browser }, use) => {
    const contexts: BrowserContext[] = [];
    const faults: string[] = [];
    await use(async (options) => {
      const context = await browser.newContext({ baseURL: PUBLIC_PAGE, ...options });
      contexts.push(context);
      await watchContext(context, faults);
      context.on(
        'request',
        (request) => /\.(wasm|onnx)$/.test(request.url()) && faults.push(request.url()),
      );
      await context.addInitScript(() => delete (Navigator.prototype as { gpu?: unknown }).gpu);
      await context.route(/^http/, (route) => {
        faults.push(`A request left for ${route.request().url()}`);
        return route.abort();
      });
      await serveOrigins(context);
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(faults).toEqual([]);
  },
});

/** What a camera would read from the code as it is drawn. */
export async function scan(code: Locator) {
  const picture = await code.screenshot();
  const { pixels, width, height } = await code.page().evaluate(async (base64) => {
    const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
    const bitmap = await createImageBitmap(new Blob([bytes]));
    const { width, height } = bitmap;
    const canvas = new OffscreenCanvas(width, height).getContext('2d')!;
    canvas.drawImage(bitmap, 0, 0);
    return { pixels: new Uint8Array(canvas.getImageData(0, 0, width, height).data), width, height };
  }, picture.toString('base64'));
  return jsQR(new Uint8ClampedArray(pixels), width, height)?.data;
}
