import { COUNT_DECODES } from '../support/count-decodes';
import { clip, file, numberedPack, numberOf, sortedNumbers } from './support/packs';
import {
  addPack,
  button,
  chooseModel,
  expectState,
  exported,
  exportedReport,
  start,
  statusLink,
  summary,
  unfold,
} from './support/steps';
import { expect, KEY, test } from './support/test';

test("from files to an exported report, through each provider's faults", async ({
  page,
  server,
}) => {
  const tries = new Map<number, number>();
  server.options.respond = (request) => {
    const number = numberOf(request);
    tries.set(number, (tries.get(number) ?? 0) + 1);
    const isFirst = tries.get(number) === 1;
    if (isFirst && number === 2) return { error: 'rate-limit', retryAfterSeconds: 1 };
    if (isFirst && number === 3) return { error: 'server' };
    if (isFirst && number === 4) return { fault: 'cut-body' };
    if (number === 6) return 'A guard left, so I cannot say';
    return number === 5 ? '<answer>C</answer>' : 'Answer: B';
  };
  await page.addInitScript(COUNT_DECODES);
  await addPack(page, numberedPack(6));
  await expect(page.getByText('6 of 6 questions have a video that decodes')).toBeVisible();

  for (const provider of ['openai', 'anthropic', 'gemini']) {
    await test.step(provider, async () => {
      tries.clear();
      server.requests.length = 0;
      await page.goto('#/test');
      await chooseModel(page, server, { provider, model: '' });
      await button(page, 'List models').click();
      await page.getByLabel('Listed models').selectOption('test-model');
      await button(page, 'Test the connection').click();
      await expect(page.getByText('answers and can see images')).toBeVisible();
      await start(page);

      await expectState(page, 'Complete');
      await expect(summary(page).getByRole('link').first()).toContainText('66.7%');
      expect(sortedNumbers(server.requests)).toEqual([1, 2, 2, 3, 3, 4, 4, 5, 6]);
      expect(server.requests.map(({ images }) => images.length)).toEqual(Array(9).fill(3));
      // Two videos, each checked once and decoded once.
      if (provider === 'openai') expect(await page.evaluate('decodes')).toBe(4);

      const files = [];
      for (const name of ['report.json', 'predictions.jsonl', 'report.html']) {
        files.push(await exported(page, name));
      }
      expect(JSON.parse(files[0]!)).toMatchObject({
        complete: true,
        counts: { total: 6, correct: 4, answered: 5, unreadable: 1 },
        dimensions: { Plot: { value: 1, n: 3 }, Scene: { n: 3 } },
      });
      const predictions = files[1]!.trim().split('\n');
      expect(predictions.map((line) => JSON.parse(line).prediction)).toEqual([...'BBBBC', null]);
      expect(files.join()).not.toContain(KEY);
      expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain(KEY);
    });
  }

  await test.step('the same run again asks and decodes nothing, and reports the same', async () => {
    const { counts } = await exportedReport(page);
    await page.goto('#/test');
    await page.reload();
    await start(page);
    await expectState(page, 'Complete');
    expect((await exportedReport(page)).counts).toEqual(counts);
    expect(server.requests).toHaveLength(9);
    expect(await page.evaluate('decodes')).toBe(0);
  });

  await statusLink(page, '1 Unreadable').click();
  await page.getByRole('link', { name: 'Number 6?' }).click();
  await page.reload();
  await expect(page.getByText('A guard left, so I cannot say')).toBeVisible();
  await expect(page.getByRole('list', { name: 'Frames sent' }).getByRole('button')).toHaveCount(3);
});

test('the preview and the filmstrip show what was sent', async ({ page, server }) => {
  await addPack(page, [
    file(
      'q.csv',
      'video,question,answer,type,gap_start_s,gap_end_s\nlate,What is said?,The tide turned,cloze,1,2',
    ),
    file(
      'late.srt',
      '1\n00:00:00,100 --> 00:00:00,900\nAt dawn\n\n2\n00:00:01,000 --> 00:00:02,000\nThe tide turned\n',
    ),
    clip('late.mp4', 'late-start.mp4'),
  ]);
  await chooseModel(page, server);
  await unfold(page, 'Preview a request');
  const previewed = await page.locator('pre').first().textContent();
  await start(page);
  await expectState(page, 'Complete');

  const [{ text, images }] = server.requests as [(typeof server.requests)[0]];
  expect(text).toBe(previewed);
  expect(text).toContain('At dawn');
  expect(text).not.toContain('tide');

  await statusLink(page, '1 Answered').click();
  await page.getByRole('link', { name: 'What is said?' }).click();
  const frames = page.getByRole('list', { name: 'Frames sent' }).getByRole('img');
  await expect(frames).toHaveCount(3);
  const shown = await frames.evaluateAll((all: HTMLImageElement[]) =>
    Promise.all(all.map(async ({ src }) => [...(await (await fetch(src)).bytes())])),
  );
  expect(shown.map((bytes) => Buffer.from(bytes))).toEqual(images);
});

test('a click on a frame shows that picture in the player, wherever its file starts, and markup stays text', async ({
  page,
  server,
}) => {
  const fixtures = ['b-frames.mp4', 'late-start.mp4', 'late-start.mkv', 'trimmed.mp4'];
  const markup = '<img src=x onerror=document.title=1>';
  server.options.respond = () => markup;
  const rows = fixtures.map((_, at) => `q${at},v${at},${markup} ${at}?,${markup},open,${markup}`);
  await addPack(page, [
    file('q.csv', ['id,video,question,answer,type,dimension', ...rows].join('\n')),
    ...fixtures.map((fixture, at) => clip(fixture.replace(/^[^.]+/, `v${at}`), fixture)),
  ]);
  await chooseModel(page, server);
  await start(page);
  await expectState(page, 'Complete');
  const run = page.url();

  const timeBits = (picture: HTMLImageElement | HTMLVideoElement) => {
    const context = new OffscreenCanvas(120, 40).getContext('2d')!;
    context.drawImage(picture, 0, 0, 120, 40);
    const isLit = (bit: number) => context.getImageData(bit * 10 + 5, 30, 1, 1).data[0]! > 127;
    return Array.from({ length: 12 }, (_, bit) => Number(isLit(bit))).join('');
  };
  for (const [at, fixture] of fixtures.entries()) {
    await page.goto(`${run}/questions`);
    await page.getByRole('link', { name: `${markup} ${at}?` }).click();
    await expect(page.getByRole('heading', { name: `${markup} ${at}?` })).toBeVisible();
    await expect(page.locator('img[src=x]')).toHaveCount(0);
    const frame = page.getByRole('list', { name: 'Frames sent' }).getByRole('img').nth(1);
    await frame.click();
    const sent = await frame.evaluate(timeBits);
    expect(sent, fixture).toContain('1');
    await expect.poll(() => page.locator('video').evaluate(timeBits), fixture).toBe(sent);
  }
});

test('baselines need no key, and Frequent Guess says when it has nothing to learn from', async ({
  page,
}) => {
  await page.goto('#/test');
  await button(page, 'Use the sample').click();
  await page.getByLabel('Provider').selectOption('frequent');
  await expect(page.getByText('this pack has none')).toBeVisible();
  await expect(button(page, 'Start the run')).toBeDisabled();

  await page.getByLabel('Provider').selectOption('random');
  await button(page, 'Start the run').click();
  await expectState(page, 'Complete');
  await page.getByRole('link', { name: 'Questions', exact: true }).click();
  await expect(page.getByText(/\d of 5 right/).first()).toBeVisible();
});
