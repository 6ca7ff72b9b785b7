import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import sirv from 'sirv';
import { expect, onTestFinished, test } from 'vitest';
import { chromiumLaunchOptions } from '../../src/hosts/node/chromium.js';
import { listenOnLoopback } from '../../src/hosts/node/loopback-server';
import { newFolder, root } from '../cli/command';
import { REAL_CHAT_MODELS } from '../support/tiny-generators';
import { fetchFiles, modelDir } from './model-metrics/references';

const QUESTIONS = `id,video,question,A,B,answer
q1,reading,Whose name is spoken?,John Dashwood,Oliver Twist,A
q2,reading,What colour is the picture?,Red,Grey,B`;

test.runIf(process.env.THROUGHLINE_INTEROP === 'full')(
  'the real SmolVLM gives the same replies in the page and on the command line',
  async () => {
    const model = REAL_CHAT_MODELS[0]!;
    await fetchFiles(model, []);
    const folder = newFolder({ 'questions.csv': QUESTIONS });
    const pack = [
      folder.path('questions.csv'),
      join(import.meta.dirname, 'generation/reading.webm'),
    ];

    const site = await listenOnLoopback(sirv(join(root, 'dist/page')));
    onTestFinished(site.close);
    // A private window's storage is too small for the model.
    const context = await chromium.launchPersistentContext('', chromiumLaunchOptions());
    onTestFinished(() => context.close());
    const page = await context.newPage();
    page.setDefaultTimeout(20 * 60_000);
    const button = (name: string) => page.getByRole('button', { name, exact: true });
    await page.goto(`${site.origin}/#/test`);
    await page.locator('input[type=file]').first().setInputFiles(pack);
    await page.getByLabel('Provider').selectOption('browser');
    const chooser = page.waitForEvent('filechooser');
    await button('Load from a folder').first().click();
    await (await chooser).setFiles(modelDir(model));
    await page.locator('summary', { hasText: 'Settings' }).click();
    await page.getByLabel('Number of frames').fill('1');
    await page.getByLabel('Output limit').fill('24');
    await button('Start the run').click();
    await page.getByText('is looking at frame 1 of 1').waitFor();
    await page.getByText('Complete', { exact: true }).waitFor();
    const download = page.waitForEvent('download');
    await button('predictions.jsonl').click();
    const lines = (await readFile(await (await download).path(), 'utf8')).trim().split('\n');
    const inPage = lines.map((line) => JSON.parse(line));
    await context.close();
    console.log(inPage.map(({ raw_response, usage }) => [raw_response, usage]));
    expect(inPage.map(({ status }) => status)).toEqual(['answered', 'answered']);

    const { code, stderr } = await folder.runApart([
      ...['run', ...pack, '--model', `browser/${model.id}`, '--models', modelDir(model)],
      ...['--frames', '1', '--max-tokens', '24', '--out', 'out'],
    ]);
    expect(code, stderr).toBe(0);
    expect(folder.predictions()).toMatchObject(
      inPage.map(({ raw_response, usage }) => ({ raw_response, usage, cost_usd: 0 })),
    );
  },
);
