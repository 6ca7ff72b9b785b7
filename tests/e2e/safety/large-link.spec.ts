import { packForLink } from '../../../src/base/link-text';
import { UNASKED_BYTES } from '../../../src/pack/remote/hosted-request';
import { checkView } from '../support/check-screen';
import { button } from '../support/steps';
import { expect, test } from '../support/test';

const address = 'https://packs.example/large.zip';
const INVITATION = {
  format: 1,
  kind: 'pack',
  address,
  design: {
    id: '0a1b2c3d',
    title: 'Video study',
    seed: 0,
    consent: '',
    playbackCheck: true,
    practice: true,
    conditions: ['full'],
    amount: { unit: 'videos', count: 10 },
    commonVideos: 2,
    frames: { sampling: { kind: 'count', count: 50 }, maxSidePixels: 768, quality: 0.8 },
  },
  selection: { split: 'all', dimensions: null, questionsPerVideo: null, videos: [0] },
  timings: [[60, 0]],
  fingerprint: '7f8400aec694',
};

test('a study link asks before it downloads much', async ({ page }) => {
  await page.route(address, (route) => route.fulfill({ body: Buffer.alloc(UNASKED_BYTES + 1) }));
  const link = await packForLink(JSON.stringify(INVITATION));
  await page.goto(`#/take/link/${link}`);
  await expect(page.getByText('more than 25 MB from packs.example')).toBeVisible();
  await checkView(page, 'large-link');
  await button(page, 'Go on downloading').click();
  await expect(page.getByRole('alert')).toContainText('large.zip');
});
