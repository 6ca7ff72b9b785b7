import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { secondsOf, type Row } from './part';
import { openBuiltPage } from './run-in-page';
import { scratchFolder } from './scratch';

const RUNS = 5;
const QUESTIONS = 30_000;
const FIXTURE = join(import.meta.dirname, '../../tests/fixtures/databases/version-2.json');

/** Stores the fixture's first run several times, with an answer and a reply for each question. */
async function fill(page: Page): Promise<void> {
  const { tables } = JSON.parse(readFileSync(FIXTURE, 'utf8'));
  const [run, answer] = [tables.runs.records[0].value, tables.answers.records[0].value];
  await page.evaluate(
    async ({ run, answer, runs, count }) => {
      const opening = indexedDB.open('throughline');
      await new Promise((resolve) => opening.addEventListener('success', resolve));
      const questions = Array.from({ length: count }, (_, at) => ({
        ...run.questions[0],
        id: `q${at}`,
      }));
      for (let number = 0; number < runs; number++) {
        const id = `run-${number}`;
        const writing = opening.result.transaction(['runs', 'answers', 'replies'], 'readwrite');
        writing.objectStore('runs').put({ ...run, id, questions });
        for (const { id: questionId } of questions) {
          writing.objectStore('answers').put({ ...answer, questionId }, [id, questionId]);
          writing.objectStore('replies').put(answer.replies[0], crypto.randomUUID());
        }
        await new Promise((resolve) => writing.addEventListener('complete', resolve));
      }
      opening.result.close();
    },
    { run, answer, runs: RUNS, count: QUESTIONS },
  );
}

export async function* measure(): AsyncGenerator<Row> {
  const records = `${(2 * RUNS * QUESTIONS).toLocaleString('en')} records`;
  const backup = join(scratchFolder(), 'backup.zip');
  const { page, close } = await openBuiltPage();
  const click = (name: string): Promise<void> =>
    page.getByRole('button', { name, exact: true }).last().click();
  const openSettings = (): Promise<unknown> => page.goto(new URL('#/settings', page.url()).href);
  const timed = async (work: string, steps: () => Promise<unknown>): Promise<Row> => ({
    work: `${work}, ${records}`,
    unit: 's',
    ours: await secondsOf(steps),
  });
  try {
    await page.getByRole('button', { name: 'Choose files' }).waitFor();
    await fill(page);
    yield await timed('Every size in Settings', async () => {
      await openSettings();
      await page.getByText(`${RUNS} runs`).waitFor();
      await page.getByText('Counting…').first().waitFor({ state: 'detached' });
    });
    const saving = await timed('Saving a backup', async () => {
      const [download] = await Promise.all([page.waitForEvent('download'), click('Save a backup')]);
      await download.saveAs(backup);
    });
    yield { ...saving, note: `The backup is ${(statSync(backup).size / 1e6).toFixed(1)} MB.` };

    await click('Remove everything');
    await click('Remove');
    await Promise.all([page.waitForEvent('load'), click('Start again')]);
    await openSettings();
    yield await timed('Restoring it', async () => {
      const card = page.getByRole('region', { name: 'Backup' });
      await card.locator('input[type=file]').setInputFiles(backup);
      await card.getByText('The backup is restored').waitFor();
    });
  } finally {
    await close();
  }
}
