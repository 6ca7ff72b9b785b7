import type { Page } from '@playwright/test';
import { useTinyModels } from '../support/tiny-models';
import { scoreOpenAnswers, storeBertScores } from './support/open-answers';
import {
  button,
  chooseModel,
  exported,
  exportedReport,
  pick,
  summary,
  unfold,
} from './support/steps';
import { expect, test } from './support/test';

async function exportedScores(page: Page) {
  const lines = (await exported(page, 'predictions.jsonl')).trim().split('\n');
  return lines.map((line) => JSON.parse(line).scores);
}

async function openQuestion(page: Page, text: string) {
  await page.getByRole('link', { name: 'Questions', exact: true }).click();
  await page.getByRole('link', { name: text }).click();
}

test('BLEU-2 and METEOR come unasked, and a judge and error labels can be added', async ({
  page,
  server,
}) => {
  await scoreOpenAnswers(page);
  const report = page.url();
  await expect(summary(page)).toContainText('METEOR');
  const scores = await exportedScores(page);
  expect(scores[0].bleu2).toBe(1);
  expect(scores[2].bleu2).toBeCloseTo(0.866, 3);

  await openQuestion(page, 'Open 1?');
  const drawing = page.getByRole('group', { name: 'Word matches' }).getByRole('img');
  await expect(drawing).toHaveAccessibleName(/runs and running: same stem/);
  await expect(drawing).toHaveAccessibleName(/auto and cars: synonym/);

  await test.step('a judge rates each answer once', async () => {
    server.options.respond = ({ text }) =>
      `Because. <answer>${text.includes('Open 0?') ? 5 : 1}</answer>`;
    await page.goto(report);
    await unfold(page, 'Model judge');
    await chooseModel(page, server, { provider: 'openai', model: 'gpt-4o' });
    await expect(page.getByRole('group', { name: 'Forecast' })).toContainText(/Requests\s*4/);
    await expect(page.getByLabel('Spending cap')).toHaveValue('1');
    await button(page, 'Judge 4 answers').click();
    await expect(summary(page).getByRole('link', { name: 'Model-judged' })).toContainText('2.00');

    await button(page, 'Judge 4 answers').click();
    await expect(button(page, 'Judge 4 answers')).toBeEnabled();
    expect(server.requests).toHaveLength(4);
  });

  await test.step('a judge that is cut off is not charged to the model', async () => {
    server.options.respond = () => ({ fault: 'hang' });
    await chooseModel(page, server);
    await button(page, 'Judge 4 answers').click();
    await server.waitForRequests(8);
    await page.reload();
    expect(JSON.parse(await exported(page, 'Run file'))).toMatchObject({
      possiblyBilled: 0,
      judgeInterrupted: { possiblyBilled: 4 },
    });
  });

  await test.step("a person's and a model's error labels are counted apart", async () => {
    server.options.respond = () => '<answer>Grounding Error</answer>';
    await storeBertScores(page, [0.9, 0.5, 0.6, 0.95]);
    await page.reload();

    await page.getByRole('link', { name: 'Label 1 answer yourself' }).click();
    await expect(page.getByRole('heading', { name: 'Open 3?' })).toBeVisible();
    await page.getByLabel('Paraphrase').check();
    await expect(button(page, 'Clear my label')).toBeVisible();
    await page.getByRole('link', { name: 'Report', exact: true }).click();

    const analysis = page.getByRole('region', { name: 'Error analysis' });
    await unfold(analysis, 'Have a model label them');
    await chooseModel(analysis, server);
    await button(analysis, 'Label 1 answer').click();
    const counts = (kind: string) => analysis.getByRole('row', { name: kind }).getByRole('cell');
    await expect(counts('Grounding Error')).toHaveText([/^\s*0/, /^\s*1/]);
    await page.reload();
    await expect(counts('Paraphrase')).toHaveText([/^\s*1/, /^\s*0/]);
  });
});

test('a failed download leaves the other scores, and a model can come from a folder', async ({
  page,
  context,
}, info) => {
  const hub = await useTinyModels(context);
  await scoreOpenAnswers(page);
  const report = page.url();
  await unfold(page, 'BERTScore');
  expect(hub.requests).toEqual([]);
  hub.failing = true;
  await button(page, /^Download .* and add BERTScore/).click();
  await expect(page.getByRole('alert')).toContainText('503');
  expect(Object.keys((await exportedReport(page)).metrics)).toEqual(['bleu2', 'meteor']);

  hub.failing = false;
  await button(page, /add BERTScore/).click();
  await expect(summary(page)).toContainText('BERTScore', { timeout: 90_000 });
  expect((await exportedScores(page))[0].bertscore).toBeCloseTo(1, 4);
  await expect(page.getByText('With roberta-large, layer 2, fp32.')).toBeVisible();
  expect(await exported(page, 'report.html')).toMatch(/roberta-large[^]*fp32/);

  await openQuestion(page, 'Open 0?');
  await button(page, 'Draw the map').click();
  const map = page.getByRole('group', { name: 'Token similarity map' });
  await expect(map.locator('.best').first()).toHaveText('100');

  await test.step('EMScore runs on a model loaded from a folder, which can be removed', async () => {
    hub.requests.length = 0;
    await page.goto('#/settings');
    // Its list is unfolded, since it holds a stored model.
    const clip = page.getByRole('group', { name: 'CLIP ViT-B/32', exact: true });
    await pick(
      page,
      button(clip, 'Load from a folder'),
      await hub.writeFolder('clip-vit-b32', info.outputPath('clip')),
    );
    await expect(clip.getByText('Stored', { exact: true })).toBeVisible();

    await page.goto(report);
    await unfold(page, 'EMScore');
    await button(page, 'Add EMScore').click();
    await expect(summary(page)).toContainText('EMScore_ref', { timeout: 90_000 });
    expect((await exportedReport(page)).metrics).toMatchObject({
      emscore: { n: 4 },
      emscore_ref: { n: 4 },
    });
    expect(hub.requests).toEqual([]);

    await page.goto('#/settings');
    await button(clip, 'Remove').click();
    await expect(button(clip, /^Download/)).toBeVisible();
  });
});
