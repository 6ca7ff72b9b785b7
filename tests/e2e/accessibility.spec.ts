import { checkScreen, PHONE } from './support/check-screen';
import { button, chooseModel, expectState, start, unfold } from './support/steps';
import { expect, test } from './support/test';

// The other journeys are made on a desktop, so this one is made on a phone.
test.use({ viewport: PHONE });

test('every screen passes WCAG 2.2 AA checks and fits the window', async ({ page, server }) => {
  test.slow();
  const check = async (screen: string, landmark: string | RegExp) => {
    await expect(page.getByText(landmark).first()).toBeVisible();
    await checkScreen(page, screen);
    await page.setViewportSize(PHONE);
  };
  server.options.respond = ({ text }) =>
    text.includes('\nA. ') ? '<answer>B</answer>' : 'The darkest nights brought more birds down.';

  await page.goto('');
  await check('home', 'follow a story');
  await page.goto('#/packs/sample');
  await page.getByRole('button', { name: 'blame' }).click();
  await check('pack', 'have a video that decodes');
  await page.goto('#/packs');
  await check('packs', 'A pack is');
  await page.goto('#/score');
  await check('score', 'Drop a predictions file');
  await page.goto('#/test');
  await chooseModel(page, server);
  await button(page, 'Test the connection').press('Enter');
  await expect(page.getByText('can see images')).toBeVisible();
  await expect(button(page, 'Test the connection')).toBeFocused();
  await unfold(page, 'Settings');
  await page.getByLabel('Number of frames').fill('12');
  await unfold(page, 'Preview a request');
  await expect(page.getByRole('list', { name: 'Frames sent' })).toBeVisible({
    timeout: 90_000,
  });
  await check('test', 'Start the run');
  await unfold(page, 'Settings');
  await start(page, { 'Number of frames': 12 });
  await expectState(page, 'Complete');
  await unfold(page, 'BERTScore');
  await expect(button(page, /add BERTScore/)).toBeVisible();
  await check('report', 'Scored');
  await page.getByRole('group', { name: 'By dimension', exact: true }).focus();
  for (const key of ['Tab', 'Enter', 'Tab']) await page.keyboard.press(key);
  await expect(page.locator(':focus')).toHaveText('CSV');
  await page.getByRole('link', { name: 'Questions', exact: true }).click();
  await check('questions', 'blame');
  await page.getByRole('link', { name: 'missing passage' }).first().click();
  await expect(page.getByRole('list', { name: 'Frames sent' })).toBeVisible();
  await check('question', 'METEOR matched');
  await page.goto('#/runs');
  await check('runs', 'compatible/test-model');
  await page.goto('#/settings');
  await check('settings', 'WebAssembly');
});
