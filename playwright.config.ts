import { availableParallelism } from 'node:os';
import { defineConfig } from '@playwright/test';
import { testBrowser } from './scripts/headless-shell.js';
import { findChromium } from './src/hosts/node/chromium.js';
import { BROWSER_ARGS } from './tests/e2e/support/no-network';

const PORT = Number(process.env.THROUGHLINE_TEST_PORT ?? 41873);

export default defineConfig({
  testDir: 'tests/e2e',
  timeout: 120_000,
  expect: { timeout: 30_000 },
  fullyParallel: true,
  // Journeys spend much of their time waiting, so three share even a machine with two cores.
  workers: Math.max(3, Math.floor(availableParallelism() / 2)),
  forbidOnly: !!process.env.CI,
  reporter: 'list',
  use: {
    baseURL: `http://127.0.0.1:${PORT}/`,
    launchOptions: { executablePath: testBrowser() ?? findChromium(), args: BROWSER_ARGS },
    actionTimeout: 30_000,
    // Without a GPU, a progress bar that moves keeps a core busy.
    contextOptions: { reducedMotion: 'reduce' },
    // Routing cannot see what a service worker answers. The hosting journeys allow it.
    serviceWorkers: 'block',
  },
  // The built page, served by the command that users run.
  webServer: { command: `node bin/throughline.js --no-open --port ${PORT}`, port: PORT },
});
