import type { Page } from '@playwright/test';
import { expect, test as base, watchContext } from '../support/test';
import { STORY } from './story';

/** The sample is the small story, and `elsewhere` opens a browser that has stored nothing. */
export const test = base.extend<{ elsewhere: () => Promise<Page> }>({
  sample: { files: STORY },
  elsewhere: async ({ browser }, use) => {
    const pages: Page[] = [];
    const faults: string[] = [];
    await use(async () => {
      const context = await browser.newContext({
        colorScheme: 'dark',
        viewport: { width: 360, height: 740 },
      });
      const page = await context.newPage();
      await watchContext(context, faults);
      pages.push(page);
      return page;
    });
    await Promise.all(pages.map((page) => page.context().close()));
    expect(faults).toEqual([]);
  },
});

export const card = (page: Page) => page.getByRole('region', { name: 'Question', exact: true });

const player = (page: Page) =>
  page.locator('video').evaluate((video: HTMLVideoElement) => ({
    seconds: video.currentTime,
    paused: video.paused,
    hasPlayed: video.played.length > 0,
    muted: video.muted,
    ready: video.readyState > 0,
    cues: [...(video.textTracks[0]?.cues ?? [])].map((cue) => (cue as VTTCue).text),
  }));

export const expectPlayer = (page: Page, state: object) =>
  expect.poll(() => player(page)).toMatchObject(state);
