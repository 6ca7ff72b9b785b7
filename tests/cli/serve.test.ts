import { chmodSync } from 'node:fs';
import { delimiter } from 'node:path';
import { expect, test } from 'vitest';
import { networkAddresses } from '../../src/hosts/node/class-server';
import { startSharing } from '../support/sharing-command';
import { newFolder } from './command';

const ADDRESS = /http:\/\/127\.0\.0\.1:(\d+)\//;

test('the page is served on loopback, and a taken port is explained', async () => {
  const folder = newFolder();
  const [url, port] = await folder.start('--port 0 --no-open').says(ADDRESS);

  const page = await (await fetch(url)).text();
  expect(page).toContain('<title>Throughline');
  const script = await fetch(new URL(/src="([^"]+\.js)"/.exec(page)![1], url));
  expect(script.headers.get('content-type')).toContain('javascript');
  expect((await fetch(`${url}models/none.json`)).status).toBe(404);
  expect(await (await fetch(`${url}sharing.json`)).json()).toBeNull();
  for (const address of networkAddresses()) {
    await expect(fetch(`http://${address}:${port}/`)).rejects.toThrow();
  }

  const second = await folder.runApart(`--port ${port} --no-open`);
  expect(second.code).toBe(1);
  expect(second.stderr).toMatch(new RegExp(`Port ${port} is taken.*--port`));
});

test('--share opens the phones’ page to the network, and nothing else', async () => {
  const { origin, relay, pages, stop } = await startSharing();
  try {
    const shared = pages[0] ?? `${relay.replace('ws', 'http')}/`;
    const page = await (await fetch(shared)).text();
    expect(page).toContain('<title>Join a class');
    const { headers } = await fetch(new URL(/src="([^"]+\.js)"/.exec(page)![1], shared));
    expect(Number(headers.get('content-length'))).toBeLessThan(170_000);
    for (const path of [
      'sample/questions.csv',
      '%2e%2e/sample/questions.csv',
      '..%2fsample/questions.csv',
      'sharing.json',
    ]) {
      expect((await fetch(shared + path)).status).toBe(404);
    }
    for (const address of networkAddresses()) {
      await expect(fetch(origin.replace('127.0.0.1', address))).rejects.toThrow();
    }
  } finally {
    stop();
  }
});

test.runIf(process.platform === 'linux' && !process.env.WSL_DISTRO_NAME)(
  'the page is opened in the browser, and still served when there is none',
  async () => {
    const folder = newFolder({ 'tools/xdg-open': '#!/bin/sh\necho "$1" > opened' });
    chmodSync(folder.path('tools/xdg-open'), 0o755);
    const PATH = folder.path('tools') + delimiter + process.env.PATH;
    const [url] = await folder.start('--port 0', { PATH }).says(ADDRESS);
    await expect.poll(() => folder.read('opened'), { timeout: 30_000 }).toBe(`${url}\n`);

    const alone = folder.start('--port 0', { PATH: folder.path('nothing') });
    await alone.says(/No browser could be started/);
    expect((await fetch((await alone.says(ADDRESS))[0])).ok).toBe(true);
  },
);
