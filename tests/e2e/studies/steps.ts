import type { Page } from '@playwright/test';
import { button, unfold } from '../support/steps';
import { expect } from '../support/test';

export const heading = (page: Page, name: string | RegExp) => page.getByRole('heading', { name });

export const openTab = (page: Page, name: string) =>
  page.getByRole('navigation', { name: 'Study' }).getByRole('link', { name }).click();

export async function withoutWarmUp(page: Page) {
  await unfold(page, 'Dimensions, consent');
  await page.getByLabel('Playback check').uncheck();
  await page.getByLabel('Practice question').uncheck();
}

export async function choose(page: Page, question: string, ...options: string[]) {
  await expect(heading(page, question)).toBeVisible();
  for (const option of options) await page.getByRole('button', { name: option }).click();
  if (options.length > 1) await button(page, 'Confirm').click();
}

export async function type(page: Page, question: string, text: string) {
  await expect(heading(page, question)).toBeVisible();
  await page.getByRole('textbox').fill(text);
  await page.keyboard.press('Enter');
}

export const goOn = (page: Page) => button(page, 'Go to the questions').click();

export const codeOn = (page: Page) => page.getByLabel('Your code').inputValue();

export async function stop(page: Page, atText: string) {
  await expect(page.getByText(atText)).toBeVisible();
  await button(page, 'Stop here').click();
  return codeOn(page);
}

export async function nextParticipant(page: Page) {
  await button(page, 'Next participant').click();
  await button(page, 'Yes, clear the screen').click();
}

export async function paste(page: Page, text: string) {
  await openTab(page, 'Collect');
  await page.getByLabel('Or paste codes').fill(text);
  await button(page, 'Add the codes').click();
}

export async function saved(page: Page, name: string) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return download;
}
