import { checkView } from '../support/check-screen';
import { button } from '../support/steps';
import { expect, test } from '../support/test';
import { card, expectPlayer } from './steps';

test.use({ sample: 'real' });

test('a recorded model and PC-DCoT are shown with no key and no download', async ({
  page,
  context,
}) => {
  test.slow();
  const fetched: string[] = [];
  context.on('request', (request) => fetched.push(request.url()));

  await page.goto('#/learn');
  await expectPlayer(page, { ready: true });
  await expect(card(page)).not.toContainText('SmolVLM2');
  await button(page, 'C A red mitten').click();
  await expect(card(page)).toContainText(/Right\..*SmolVLM2 500M, recorded with 8 frames/s);
  await page.getByLabel('Slide', { exact: true }).selectOption('Your tally');
  await expect(page.getByRole('main')).toContainText(/1 of 1 right.*SmolVLM2.*of the same 1/s);
  expect(fetched.filter((url) => /\/(decode|heavy|traces)-/.test(url))).toEqual([]);

  await page.getByRole('link', { name: 'PC-DCoT', exact: true }).click();
  const step = page.getByRole('region', { name: 'Step', exact: true });
  await expect(step).toContainText(/List what matters.*worked example/s);
  await expect(step).not.toContainText('SmolVLM2');
  await button(page, 'Next').click();
  await expect(step.getByRole('img', { name: /^Frame/ })).toHaveCount(4 * 8);
  await button(page, /Describe each event/).click();
  await expect(step).toContainText(/worked example.*Plot chain.*SmolVLM2 500M.*really wrote/s);
  await expect(step.getByRole('img', { name: /^Frame/ })).toHaveCount(8);
  await expectPlayer(page, { hasPlayed: true });
  await checkView(page, 'walk-through');
  await button(page, /Join the chains/).click();
  await page.reload();
  await expect(step).toContainText(/Plot chain.*Character chain.*Joined/s);

  await page.getByRole('link', { name: 'SmolVLM2 500M with PC-DCoT, recorded' }).click();
  await expect(page.getByRole('main')).toContainText('HuggingFaceTB/SmolVLM2-500M-Video-Instruct');
  await button(page, 'Step through PC-DCoT').click();
  await expect(page.getByRole('main')).toContainText('What does the question turn on?');
  expect(fetched.filter((url) => /\.(wasm|onnx|safetensors)/.test(url))).toEqual([]);
});
