import type { Page } from '@playwright/test';
import { soundReply } from '../support/faults';
import { checkScreen } from './support/check-screen';
import { numberedPack, numberOf, sortedNumbers } from './support/packs';
import { storedReplyTexts, test } from './support/profile';
import {
  addPack,
  button,
  chooseModel,
  expectState,
  exportedReport,
  holdBack,
  start,
} from './support/steps';
import { expect } from './support/test';

const MB = 1024 * 1024;

/** Sets the origin's real quota to what it uses now, and this much more. */
async function quotaOf(page: Page) {
  const session = await page.context().newCDPSession(page);
  const { origin } = new URL(page.url());
  await session.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 20 * MB });
  return async (freeBytes: number) => {
    const { usage } = await session.send('Storage.getUsageAndQuota', { origin });
    await session.send('Storage.overrideQuotaForOrigin', {
      origin,
      quotaSize: Math.max(1, usage + freeBytes),
    });
    // Chromium goes by the room that it last saw, for 30 s or until a write needs more.
    await page.evaluate(async () => {
      const opening = indexedDB.open('throughline');
      await new Promise((resolve) => (opening.onsuccess = resolve));
      const transaction = opening.result.transaction('files', 'readwrite');
      transaction.objectStore('files').put(new Blob([new Uint8Array(30e6)]), ['too', 'large']);
      await new Promise((resolve) => (transaction.onabort = resolve));
      opening.result.close();
    });
  };
}

test('a run waits for room before it pays, and keeps the replies that were under way', async ({
  profile,
  server,
}) => {
  const page = await profile.open();
  const note = page.getByRole('alert').filter({ hasText: "The browser's storage is full" });
  const held = holdBack();
  server.options.respond = (request) => {
    const text = soundReply(numberOf(request));
    return request.index < 2 ? text : held.reply(text);
  };
  await page.goto('');
  const leaveFree = await quotaOf(page);
  await addPack(page, numberedPack(10));
  await chooseModel(page, server);

  await test.step('small writes still fit, but the replies might not', async () => {
    await leaveFree(MB / 4);
    await start(page, { 'Requests at a time': 2 });
    await expect(note).toContainText('Nothing more is sent or paid for');
    expect(server.requests).toEqual([]);
    await leaveFree(20 * MB);
    await server.waitForRequests(4);
    await expect(note).toHaveCount(0);
  });

  await test.step('it fills while two requests are under way', async () => {
    await expect(page.getByRole('region', { name: 'Progress' })).toContainText('2 of 10');
    await leaveFree(-Infinity);
    held.release();
    await expect(note).toContainText('it holds 2 replies');
    await checkScreen(page, 'full-storage');
    await button(page, 'Pause').click();
    await expectState(page, 'Incomplete');
    await button(page, 'Resume').click();
    await expect(page.getByRole('alert').filter({ hasText: 'then try again' })).toBeVisible();
    expect([server.requests.length, (await storedReplyTexts(page)).length]).toEqual([4, 2]);
  });

  await test.step('the held replies are stored once there is room', async () => {
    await note.getByRole('link').click();
    await expect(page).toHaveURL(/#\/settings$/);
    await leaveFree(20 * MB);
    await expect(note).toHaveCount(0);
    expect([server.requests.length, (await storedReplyTexts(page)).length]).toEqual([4, 4]);
    await page.goBack();
    await button(page, 'Resume').click();
    await expectState(page, 'Complete');
  });

  expect(sortedNumbers(server.requests)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
  expect(await exportedReport(page)).toMatchObject({
    counts: { correct: 4 },
    cost: { possibly_billed: 0 },
  });
});
