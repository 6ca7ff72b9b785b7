import { checkScreen } from './support/check-screen';
import { numberedPack, numberOf, sortedNumbers } from './support/packs';
import {
  addPack,
  button,
  chooseModel,
  expectState,
  exportedReport,
  pick,
  start,
  unfold,
} from './support/steps';
import { expect, test } from './support/test';

test('replies to requests that were not read are asked again, old ones too', async ({
  page,
  server,
}) => {
  Object.assign(server.options, { contextTokens: 2048, imageTokens: 900 });
  await addPack(page, numberedPack(14));
  await chooseModel(page, server, { provider: 'ollama' });
  await start(page, { 'Number of frames': 16, 'Input price': 0, 'Output price': 10_000 });
  await expect(page.getByRole('alert')).toContainText(
    /Nothing is getting.*exceeds the context length/,
  );
  await expectState(page, 'Incomplete');
  expect(server.requests.length).toBeLessThan(10);
  await checkScreen(page, 'stalled');

  server.options.contextTokens = undefined;
  server.options.respond = () => ({ text: '', reasoning: 'So it is green. The answer is B.' });
  await button(page, 'Resume').click();
  await expect(button(page, 'Resume')).toHaveCount(0);
  await button(page, 'Retry the failures').click();
  await expectState(page, 'Complete');
  const { accuracy, cost } = await exportedReport(page);
  expect(accuracy).toMatchObject({ value: 1, n: 14 });

  // Three replies as an earlier release stored them, in the cache and as answers.
  await page.evaluate(async () => {
    const OLD = {
      q1: { text: '', usage: null, notes: ['The reply was empty.'] },
      q2: { text: '', notes: ['The reply held reasoning and no answer.'] },
      q3: {
        text: 'A',
        usage: { inputTokens: 2048, outputTokens: 1 },
        notes: ['The server counted so few tokens that it may have dropped input.'],
      },
    };
    const opening = indexedDB.open('throughline');
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const transaction = opening.result.transaction(['answers', 'replies'], 'readwrite');
    for (const [id, fields] of Object.entries(OLD)) {
      const key = [location.hash.split('/')[2]!, id];
      const reading = transaction.objectStore('answers').get(key);
      reading.onsuccess = () => {
        const answer = reading.result;
        Object.assign(answer.replies[0], fields);
        transaction.objectStore('answers').put(answer, key);
        transaction.objectStore('replies').put(answer.replies[0], answer.key);
      };
    }
    await new Promise((resolve) => (transaction.oncomplete = resolve));
  });
  await page.reload();
  await expectState(page, 'Incomplete');
  const opened = await exportedReport(page);
  expect(opened.accuracy).toMatchObject({ value: 1, n: 11 });
  expect(opened.cost.answers.usd).toBeCloseTo(cost.answers.usd);

  const sent = server.requests.length;
  await button(page, 'Retry the failures').click();
  await expectState(page, 'Complete');
  expect(new Set(sortedNumbers(server.requests.slice(sent)))).toEqual(new Set([1, 2, 3]));
  const retried = await exportedReport(page);
  expect(retried.accuracy).toMatchObject({ value: 1, n: 14 });
  expect(retried.cost.answers.usd).toBeGreaterThan(cost.answers.usd + 0.029);
});

test('an experiment does not keep an output limit that the server rejects', async ({
  page,
  server,
}) => {
  server.options.respond = (request) => {
    if (request.maxTokens! > 100)
      return { status: 400, body: { error: { message: 'max_tokens is too large.' } } };
    const isCut = numberOf(request) === 1 && request.maxTokens === 10;
    return isCut ? { text: 'Let me', finish: 'truncated' } : 'B';
  };
  await page.goto('#/experiments');
  await pick(page, button(page, 'Choose files'), numberedPack(2));
  const model = page.getByRole('region', { name: 'Model 1', exact: true });
  await chooseModel(model, server);
  await unfold(model, 'Output limit');
  await model.getByLabel('Output limit').fill('10');
  await button(page, 'Start the experiment').click();
  await button(page, 'Ask those again').click();
  await expect(page.getByRole('alert')).toContainText('too large');

  const limitOfFirstRun = async () => {
    await page.locator('main a[href^="#/runs/"]').first().click();
    const { settings } = await exportedReport(page);
    await page.goBack();
    return settings.max_tokens;
  };
  expect(await limitOfFirstRun()).toBe(10);
  await page.getByLabel('New output limit').fill('100');
  await button(page, 'Ask those again').click();
  await expect(button(page, 'Ask those again')).toHaveCount(0);
  await expect(page.getByRole('region', { name: 'Progress' })).toHaveCount(0);
  await page.reload();
  expect(await limitOfFirstRun()).toBe(100);
});
