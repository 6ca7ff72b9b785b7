import type { BrowserContext, Page } from '@playwright/test';
import { WebSocket } from 'ws';
import { RECORDED_MODEL } from '../../../src/lessons/recordings';
import { PUBLIC_RELAY } from '../../../src/studies/live/link';
import { startBroker } from '../../support/broker';
import { startSharing } from '../../support/sharing-command';
import { checkScreen, checkView } from '../support/check-screen';
import { clip, file } from '../support/packs';
import { button, pick } from '../support/steps';
import { expect, watchPolicy } from '../support/test';
import { PHONE, PUBLIC_PAGE, scan, test } from './devices';
import { codeOn, heading, paste } from './steps';

const OWN_PACK = [
  file(
    'quiz.csv',
    'video,question,A,B,C,answer\nlab,Which tubes fizz?,Left,Middle,Right,A;C\nlab,Which one is blue?,Left,Middle,Right,B\nlab,What fizzes?,,,,Soda that was shaken up before the lesson.',
  ),
  clip('lab.webm', 'variable-rate.webm'),
];

const qrCode = (page: Page) => page.getByRole('img', { name: 'QR code to join' });
const footer = (page: Page) => page.locator('footer');

/** A tap at once is taken for one on the slide before, so it is repeated as a person would. */
const tap = (phone: Page, option: string | RegExp) =>
  expect(async () => {
    await phone.getByRole('button', { name: option }).click({ timeout: 2000 });
    await expect(phone.getByText('Your answer', { exact: true })).toBeVisible({ timeout: 500 });
  }).toPass();

test.describe(() => {
  test.use({ sample: 'real' });

  test('a class joins through this computer, with no secure context', async ({ page, browser }) => {
    const command = await startSharing();
    const faults: string[] = [];
    const contexts: BrowserContext[] = [];
    async function join(link: string, colorScheme: 'dark' | 'light') {
      const context = await browser.newContext({ ...PHONE, colorScheme });
      contexts.push(context);
      await watchPolicy(context, faults);
      const phone = await context.newPage();
      await phone.goto(link);
      return phone;
    }
    try {
      test.skip(!command.pages.length, 'This machine is on no network.');
      await page.goto(command.origin);
      await page.getByRole('link', { name: 'Start a class' }).click();
      const link = (await scan(qrCode(page)))!;
      expect(link.split('#')[0]).toBe(command.pages[0]);
      const first = await join(link, 'dark');
      await expect(heading(first, 'You’re in')).toBeVisible();
      expect(await first.evaluate(() => isSecureContext)).toBe(false);
      await expect(page.getByText('1 phone joined')).toBeVisible();
      await checkScreen(page, 'class-lobby');
      await page.keyboard.press('PageDown');
      await expect(heading(first, 'Which animal is in the kitchen')).toBeVisible();
      await checkView(first, 'phone-question');
      await tap(first, 'A dog');
      await expect(first.getByText('Your answer has arrived')).toBeVisible();
      await expect(page.getByText('1 of 1 answered')).toBeVisible();
      await checkView(page, 'class-question');

      await test.step('both sides reload, and a second tab waits', async () => {
        await Promise.all([page.reload(), first.reload()]);
        await expect(page.getByText('1 of 1 answered')).toBeVisible();
        await expect(first.getByText('Your answer has arrived')).toBeVisible();
        const other = await page.context().newPage();
        await other.goto(page.url());
        await expect(other.getByText('open in another tab')).toBeVisible();
        await other.close();
      });

      await test.step('the clicker works after the slider, and from a video in full screen', async () => {
        await page.getByLabel('Position').click();
        await button(page, 'Video in full screen').click();
        await expect(page.locator(':fullscreen video')).toBeVisible();
        await page.getByLabel('Position').click();
        await page.keyboard.press('ArrowRight');
        await expect(page.locator(':fullscreen')).toHaveCount(0);
      });
      await expect(page.getByRole('listitem').filter({ hasText: '✓' })).toHaveText(
        /A cat.*0\sof 1/s,
      );
      await expect(button(page, 'Play the evidence')).toBeVisible();
      await expect(page.locator('video')).toHaveJSProperty('paused', true);
      const beside = page.getByRole('list', { name: 'The class beside models' });
      await expect(beside.getByRole('listitem').first()).toHaveText(/The class\s*0% right/);
      await expect(beside).toContainText(new RegExp(`${RECORDED_MODEL}\\s*[A-D]\\s*(Right|Wrong)`));
      await expect(first.getByText('Not this time')).toBeVisible();
      await checkScreen(page, 'class-reveal');
      await checkView(first, 'phone-reveal');

      const late = await join(link, 'light');
      await expect(late.getByText('You missed this one')).toBeVisible();
      await page.keyboard.press('PageDown');
      await expect(page.locator('video')).toHaveJSProperty('paused', false);
      for (const phone of [first, late]) await tap(phone, /^B /);
      await expect(page.getByText('2 of 2 answered')).toBeVisible();
      await checkView(late, 'phone-arrived');
      while (await footer(page).getByRole('button', { name: 'Next' }).count()) {
        await page.keyboard.press('PageDown');
      }
      await expect(page.getByText('2 phones answered 2 questions')).toBeVisible();
      await expect(heading(late, /of 1 right/)).toBeVisible();
      await expect(page.getByText(RECORDED_MODEL).first()).toBeVisible();
      await checkScreen(page, 'class-end');

      await test.step('the next class has a study and a code of its own', async () => {
        const ended = page.url();
        await button(page, 'Start again with another class').click();
        await expect(page.getByText('0 phones joined')).toBeVisible();
        expect(page.url()).not.toBe(ended);
        expect(await scan(qrCode(page))).not.toBe(link);
        await page.goto(ended);
      });
      await page.getByRole('link', { name: 'See the results' }).click();
      await expect(page.getByRole('row', { name: RECORDED_MODEL }).first()).toBeVisible();
      await page.getByRole('link', { name: 'Full report' }).click();
      await expect(page.getByText('this was a quiz').first()).toBeAttached();
      expect(faults).toEqual([]);
    } finally {
      await Promise.all(contexts.map((context) => context.close()));
      command.stop();
    }
  });
});

test('a hosted page runs a lesson through a relay, and takes codes when that is gone', async ({
  device,
}) => {
  const server = await startBroker();
  const { relay } = server;
  const [page, phone] = [await device(), await device(PHONE)];
  const called: string[] = [];
  // The public relay is never contacted: its address leads to our own broker.
  for (const each of [page, phone]) {
    await each.routeWebSocket(/./, (route) => {
      called.push(route.url());
      const socket = new WebSocket(relay, 'mqtt');
      const opened = new Promise((resolve) => socket.on('open', resolve));
      route.onMessage((message) => void opened.then(() => socket.send(message)));
      socket.on('message', (message: Buffer) => route.send(message));
      socket.on('close', () => route.close().catch(() => {})).on('error', () => {});
    });
  }
  try {
    await page.goto('#/learn/lessons');
    await button(page, 'New lesson').click();
    await page.getByLabel('Title').fill('Fizz');
    await page.getByLabel('Pack').selectOption('Add a new pack…');
    await pick(page, button(page, 'Choose files'), OWN_PACK);
    await button(page, /^Add ?: Which tubes/).click();
    await button(page, /^Add ?: What fizzes/).click();
    await button(page, /^Add ?: Which one/).click();
    await page.getByLabel('Note on question 1').fill('Ask who saw it.');
    await expect(page.getByRole('link', { name: 'Start a class' })).toBeVisible();
    await page.goto('#/class');
    await expect(page.getByLabel('Relay', { exact: true })).toHaveValue(PUBLIC_RELAY);
    await checkView(page, 'class-relay');
    await page.getByLabel('Relay', { exact: true }).press('Escape');
    await page.getByRole('link', { name: 'Open projector mode' }).click();
    expect(called).toEqual([]);
    await button(page, 'Use this relay').click();
    const link = (await scan(qrCode(page)))!;
    expect(link).toContain(`${PUBLIC_PAGE}join/`);
    await phone.goto(link);
    await expect(page.getByText('1 phone joined')).toBeVisible();

    await test.step('the teacher picks a lesson, and the phone need not scan again', async () => {
      await page.getByLabel('Questions from').selectOption('Lesson: Fizz');
      await expect(heading(phone, 'Fizz')).toBeVisible();
      await expect(page.getByText('1 phone joined')).toBeVisible();
      await checkView(page, 'class-sources');
      await page.keyboard.press('PageDown');
      for (const side of [/Left/, /Right/]) await phone.getByRole('button', { name: side }).click();
      await checkView(phone, 'phone-several');
      await tap(phone, 'Confirm');
      await expect(page.getByText('1 of 1 answered')).toBeVisible();
      await page.keyboard.press('PageDown');
      await expect(page.getByText('Ask who saw it.')).toBeVisible();
      await expect(heading(phone, /^Right$/)).toBeVisible();
      await checkView(page, 'class-several');
    });

    await test.step('a student’s words stay off the projector until the teacher shows them', async () => {
      await page.keyboard.press('PageDown');
      await phone.getByRole('textbox').fill('Your socks');
      await tap(phone, 'Answer');
      await page.keyboard.press('PageDown');
      await expect(page.getByRole('listitem').filter({ hasText: 'Soda' })).toHaveText(/key\s*$/);
      await expect(heading(phone, 'Compare the two')).toBeVisible();
      await expect(page.getByText('Your socks')).toHaveCount(0);
      await button(page, 'Show what they typed').click();
      await expect(page.getByText('Your socks')).toBeVisible();
      await page.keyboard.press('PageDown');
      await expect(phone.getByText('Question 3 of 3')).toBeVisible();
    });
    expect(new Set(called)).toEqual(new Set([PUBLIC_RELAY]));
  } finally {
    await server.close();
  }

  await tap(phone, /^A /);
  await phone.getByText('Hand in a code instead').click();
  await expect(phone.getByText('Your answer has not arrived yet')).toBeVisible();
  await checkView(phone, 'phone-cut-off');
  await expect(page.getByText('The relay does not answer')).toBeVisible();
  await checkView(page, 'class-cut-off');
  await button(page, 'Use codes instead').click();
  expect(await scan(qrCode(page))).toContain('#/take/link/');
  await page.keyboard.press('Escape');
  await paste(page, await codeOn(phone));
  await expect(page.getByRole('row', { name: 'Projector' })).toHaveCount(1);
});
