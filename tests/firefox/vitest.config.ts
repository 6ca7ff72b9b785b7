import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/firefox/*.test.ts'],
    testTimeout: 240_000,
    hookTimeout: 120_000,
    reporters: 'verbose',
    expect: { poll: { timeout: 40_000, interval: 200 } },
  },
});
