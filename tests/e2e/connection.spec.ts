import { button, chooseModel } from './support/steps';
import { expect, test } from './support/test';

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
