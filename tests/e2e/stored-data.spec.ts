import { readFileSync } from 'node:fs';
import { button, expectState, exported, exportedReport } from './support/steps';
import { fixture, olderTab, requestsOf, runAgain, stored, valuesOf } from './support/stored';
import { expect, test } from './support/test';

const released = (name: string) => readFileSync(fixture(`formats/release-0.1/${name}`), 'utf8');

test('what version 1 stored opens whole, and its replies are not paid for again', async ({
  page,
  context,
}) => {
  const database = stored(1);
  const [run] = valuesOf(database, 'runs');
  const requests = await requestsOf(context, run);

  const older = await olderTab(context, database);
  await page.goto(`#/runs/${run.id}`);
  await expect(page.getByText('Waiting for another tab')).toBeVisible();
  await older.close();

  await expectState(page, 'Complete');
  const report = await exportedReport(page);
  expect(report.counts).toMatchObject({ total: 3, answered: 3, correct: 1 });
  expect(report.metrics.meteor.value).toBe(valuesOf(database, 'metrics')[1].values.q3.value);
  await page.goto(`#/runs/${run.id}/questions/q1`);
  await expect(page.getByRole('list', { name: 'Frames sent' })).toBeVisible();

  await runAgain(page, run);
  expect(requests).toEqual([]);
});

test('what version 2 stored opens whole on every screen', async ({ page, context }) => {
  const database = stored(2);
  const first = (table: string) => database.tables[table].records[0].key;
  const [run] = valuesOf(database, 'runs');
  const requests = await requestsOf(context, run);
  await (await olderTab(context, database)).close();

  await page.goto(`#/runs/${run.id}`);
  const { counts, accuracy, metrics, cost } = JSON.parse(released('reports/report.json'));
  expect(await exportedReport(page)).toMatchObject({ counts, accuracy, metrics, cost });
  const labels = page.getByRole('region', { name: 'Error analysis' });
  await expect(labels.getByRole('row', { name: 'Paraphrase' })).toContainText('1');

  await page.goto(`#/experiments/${first('experiments')}`);
  const runs = page.getByRole('region', { name: 'Runs', exact: true });
  await expect(runs.getByText('Complete', { exact: true })).toHaveCount(2);

  await page.goto(`#/studies/${first('studies')}`);
  expect(JSON.parse(await exported(page, 'Save the organiser’s file'))).toMatchObject(
    JSON.parse(released('test.organiser.json')),
  );
  await page.goto(`#/take/file/${first('studies')}`);
  await expect(page.getByLabel('Your code')).toHaveValue(/\S{8}/);
  expect(released('return.txt')).toContain(await page.getByLabel('Your code').inputValue());

  await page.goto(`#/learn/lessons/${first('lessons')}/edit`);
  await expect(page.getByLabel('Note on question 1')).toHaveValue('Test note.');

  await page.goto(`#/studio/${first('drafts')[0]}/write`);
  await expect(page.locator('video')).toHaveJSProperty('readyState', 4);
  await expect(page.getByText('Test: an unfinished question?').first()).toBeVisible();

  await page.goto(`#/search/${run.pack.id}`);
  await expect(page.locator('option', { hasText: 'Your model' })).toBeAttached();

  await page.goto(`#/test/${run.pack.id}`);
  await expect(page.getByText('Automatic subtitles for 1 video')).toBeVisible();
  // The transcript came after the run, and would make one request a new one.
  await page.goto('#/settings');
  await button(page, 'Remove transcripts').click();
  await button(page.getByRole('dialog'), 'Remove').click();
  await expect(page.getByRole('listitem', { name: 'Transcripts' })).toContainText('None');
  await runAgain(page, run);
  expect(requests).toEqual([]);
});
