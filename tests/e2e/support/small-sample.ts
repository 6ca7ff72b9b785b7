import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { BrowserContext } from '@playwright/test';

/** The first edition of the sample: one silent data video and 16 questions, with no split. */
export const SMALL_SAMPLE = join(import.meta.dirname, '../../fixtures/small-sample');

/** Serves that pack as the sample, so that a test is quick and outlives changes to the real one. */
export async function serveSmallSample(context: BrowserContext) {
  await context.route('**/sample-files.json', (route) =>
    route.fulfill({ json: readdirSync(SMALL_SAMPLE) }),
  );
  await context.route('**/sample/*.*', (route) =>
    route.fulfill({ path: join(SMALL_SAMPLE, basename(route.request().url())) }),
  );
}
