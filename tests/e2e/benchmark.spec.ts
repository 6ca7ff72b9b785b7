import { useTinyModels } from '../support/tiny-models';
import { checkScreen } from './support/check-screen';
import { button } from './support/steps';
import { expect, test } from './support/test';

const PATIENT = { timeout: 150_000 };

test('a visitor compares the devices, and copies the result', async ({ page, context }) => {
  test.slow();
  const hub = await useTinyModels(context);
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.addInitScript(() => {
    Object.defineProperty(navigator, 'hardwareConcurrency', { value: 3 });
    if (sessionStorage.noGpu) delete Navigator.prototype.gpu;
  });
  const workload = (name: string) => page.getByRole('group', { name });
  async function runAndCopy() {
    await button(page, 'Run the benchmark').click();
    await button(page, 'Copy the result').click(PATIENT);
    return page.evaluate(() => navigator.clipboard.readText());
  }

  await page.goto('#/settings');
  await expect(page.getByText('WebAssembly uses 3 threads.')).toBeVisible();
  await page.getByRole('link', { name: 'Benchmark' }).click();
  await expect(page.getByRole('heading', { name: 'This computer' })).toBeVisible();
  const isSoftware = await page.evaluate(
    async () => (await navigator.gpu.requestAdapter())!.info.isFallbackAdapter,
  );
  await expect(page.getByText('This WebGPU adapter is software')).toBeVisible({
    visible: isSoftware,
  });

  // Its first worker never arrives, or a fast machine could finish before the click.
  const lexicalWorker = /\/lexical-[\w-]{8}\.js$/;
  await context.route(lexicalWorker, () => {});
  await button(page, 'Run the benchmark').click();
  await button(page, 'Cancel').click();
  await expect(page.getByRole('progressbar')).toBeHidden();
  await context.unroute(lexicalWorker);
  expect(hub.requests).toEqual([]);

  await workload('BERTScore')
    .getByRole('button', { name: /^Download/ })
    .click();
  await expect(workload('BERTScore')).toContainText('is in this browser');
  const text = await runAndCopy();
  expect(text).toMatch(
    /Browser: Chrome \d+.*\n {2}WebGPU adapter: .*ware\)\n {2}WebAssembly: 3 threads\n/,
  );
  expect(text).toMatch(
    /METEOR\n {2}JavaScript: [\d,]+ pairs\/s\n.*pairs\/s\n.*\n {2}Results: Agree: identical/,
  );
  expect(text).toMatch(
    /distilroberta-base\n {2}WebAssembly: .*pairs\/s\n.*pairs\/s\n.*\n {2}Results: Agree/,
  );
  expect(text).not.toContain('Frame embedding');
  await checkScreen(page, 'benchmark');

  await page.evaluate(() => (sessionStorage.noGpu = true));
  await page.reload();
  await expect(page.getByText('This browser offers no WebGPU')).toBeVisible();
  await workload('Frame embedding')
    .getByRole('button', { name: /^Download/ })
    .click();
  await expect(workload('Frame embedding')).toContainText('is in this browser');
  expect(await runAndCopy()).toMatch(
    /clip-vit-b32\n {2}WebAssembly: .*frames\/s\n {2}WebGPU: No adapter$/,
  );
});
