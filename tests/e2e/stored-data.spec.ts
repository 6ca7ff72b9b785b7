import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { button, expectState, exportedReport } from './support/steps';
import { expect, test } from './support/test';

/** Everything that a release left in IndexedDB after one run of three questions. */
const stored = (version: number) =>
  JSON.parse(
    readFileSync(
      join(import.meta.dirname, `../fixtures/databases/version-${version}.json`),
      'utf8',
    ),
  );

/** Runs in the page, and leaves the database open as that release did. */
async function restore({ version, tables }) {
  const opening = indexedDB.open('throughline', version);
  opening.onupgradeneeded = () => {
    for (const [name, { keyPath, records }] of Object.entries(tables)) {
      const table = opening.result.createObjectStore(name, { keyPath });
      for (const { key, value, blobBase64 } of records) {
        const bytes = blobBase64 && Uint8Array.from(atob(blobBase64), (c) => c.charCodeAt(0));
        table.put(bytes ? new Blob([bytes]) : value, keyPath ? undefined : key);
      }
    }
  };
  await new Promise((resolve) => (opening.onsuccess = resolve));
  Object.assign(globalThis, { database: opening.result });
}

test('what version 1 stored opens whole, and its replies are not paid for again', async ({
  page,
  context,
}) => {
  const database = stored(1);
  const run = database.tables.runs.records[0].value;
  const { baseUrl, model } = run.settings.respondent.settings;
  const requests: string[] = [];
  await context.route(
    `${baseUrl}/**`,
    (route) => (requests.push(route.request().url()), route.abort()),
  );

  const olderTab = await context.newPage();
  await olderTab.goto('icon.svg');
  await olderTab.evaluate(restore, database);
  await page.goto(`#/runs/${run.id}`);
  await expect(page.getByText('Waiting for another tab')).toBeVisible();
  await olderTab.close();

  await expectState(page, 'Complete');
  const report = await exportedReport(page);
  expect(report.counts).toMatchObject({ total: 3, answered: 3, correct: 1 });
  expect(report.metrics.meteor.value).toBe(
    database.tables.metrics.records[1].value.values.q3.value,
  );
  await page.goto(`#/runs/${run.id}/questions/q1`);
  await expect(page.getByRole('list', { name: 'Frames sent' })).toBeVisible();

  await page.goto(`#/test/${run.pack.id}`);
  await page.getByLabel('Provider').selectOption('compatible');
  await page.getByLabel('Server URL').fill(baseUrl);
  await page.getByLabel('Model name').fill(model);
  await button(page, 'Start the run').click();
  await expectState(page, 'Complete');
  expect(requests).toEqual([]);
});
