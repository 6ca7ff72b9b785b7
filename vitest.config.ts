import { readdirSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { playwright } from '@vitest/browser-playwright';
import { normalizePath, type Plugin } from 'vite';
import { defineConfig } from 'vitest/config';
import { testBrowser } from './scripts/headless-shell.js';
import { chromiumLaunchOptions } from './src/hosts/node/chromium.js';
import { addToLists } from './tests/toys/add-to-lists.ts';

// The commands that tests start read this too.
process.env.THROUGHLINE_CHROMIUM = testBrowser() ?? '';

// Node would read these at every start, and no test here leaves the machine.
delete process.env.NODE_EXTRA_CA_CERTS;

/** Test files in Node share their modules, which then load once. These replace one, so they cannot. */
const MOCKING = ['tests/unit', 'tests/cli']
  .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => `${folder}/${name}`))
  .map(normalizePath)
  .filter(
    (path) => path.endsWith('.test.ts') && /vi\.(?:doM|m)ock\(/.test(readFileSync(path, 'utf8')),
  );

const inNode = (name: string) => ({
  name,
  include: [`tests/${name}/**/*.test.ts`],
  exclude: MOCKING,
  isolate: false,
  testTimeout: 120_000,
});

/** The libraries' source maps are megabytes, which every page and worker would be sent. */
const leanServer = (): Plugin => ({
  name: 'lean-server',
  // Vitest asks for this too, but merging its settings drops a null.
  config: (config) => void (config.server = { ...config.server, watch: null }),
  transform: {
    order: 'post',
    filter: { id: /node_modules/ },
    handler: (code) => ({ code, map: { mappings: '' } }),
  },
});

const { executablePath, args } = chromiumLaunchOptions();
/** A tiny model has finished long before its runtime, of 14 or 27 MB, is checked and optimised. */
const QUICK_WASM = '--js-flags=--wasm-lazy-validation --liftoff-only';

const inBrowser = (name: string, files: string) => ({
  name,
  include: [files],
  testTimeout: 120_000,
  hookTimeout: 120_000,
  browser: {
    enabled: true,
    headless: true,
    screenshotFailures: false,
    provider: playwright({ launchOptions: { executablePath, args: [...args, QUICK_WASM] } }),
    instances: [{ browser: 'chromium' as const }],
  },
});

export default defineConfig({
  test: {
    // The default leaves one core free, which on a small machine is half of it.
    maxWorkers: Math.max(2, availableParallelism() - 1),
    projects: [
      { test: inNode('unit') },
      { test: inNode('cli') },
      { test: { name: 'mocking', include: MOCKING, testTimeout: 120_000 } },
      {
        extends: './vite.config.ts',
        plugins: [leanServer()],
        test: inBrowser('browser', 'tests/browser/**/*.test.ts'),
      },
      {
        plugins: [addToLists()],
        test: { name: 'toys', include: ['tests/toys/command.test.ts'], testTimeout: 30_000 },
      },
      {
        extends: './vite.config.ts',
        plugins: [addToLists(), leanServer()],
        test: inBrowser('toys-in-page', 'tests/toys/page.test.ts'),
      },
    ],
  },
});
