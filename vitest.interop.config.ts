import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/interop/**/*.test.ts'],
    globalSetup: 'tests/interop/setup.ts',
    // A model on WebAssembly keeps one core busy, and takes gigabytes of memory.
    maxWorkers: 2,
    testTimeout: 30 * 60_000,
    hookTimeout: 30 * 60_000,
  },
});
