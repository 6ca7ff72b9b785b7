import { button, chooseModel } from './support/steps';
import { expect, KEY, test } from './support/test';

test('the connection test names each kind of fault', async ({ page, server }) => {
  await page.goto('#/test');
  const expectFault = async (message: RegExp) => {
    await button(page, 'Test the connection').click();
    await expect(page.getByRole('alert')).toContainText(message);
  };

  await chooseModel(page, server, { provider: 'openai', key: 'wrong-key-123456' });
  await expectFault(/key/i);

  await chooseModel(page, server);
  await page.getByLabel('Server URL').fill(`${server.origin}/elsewhere`);
  await expectFault(/URL/);

  await chooseModel(page, server);
  server.options.vision = 'ignores';
  await expectFault(/does not seem to see images/);

  server.options.cors = false;
  await expectFault(/origin/i);
});

test('a key stays with its origin, and in the tab unless it is remembered', async ({
  page,
  context,
  server,
}) => {
  const keyInNewTab = async () => {
    const tab = await context.newPage();
    await tab.goto('#/test');
    await tab.getByLabel('Server URL').fill(server.baseUrl());
    return tab.getByLabel('API key').inputValue();
  };
  await page.goto('#/test');
  await chooseModel(page, server);
  expect(await keyInNewTab()).toBe('');

  await page.getByLabel('Server URL').fill('https://other.invalid/v1');
  await expect(page.getByLabel('API key')).toHaveValue('');
  await page.getByLabel('Server URL').fill(server.baseUrl());
  await page.getByLabel('Remember it in this browser').check();
  expect(await keyInNewTab()).toBe(KEY);

  await page.goto('#/settings');
  await button(page, `Forget the key for ${server.origin}`).click();
  await expect(page.getByText('None. Paste one')).toBeVisible();
  expect(await keyInNewTab()).toBe('');
});
