import { defineConfig } from 'vite';

export default defineConfig({
  publicDir: false,
  // Playwright finds its own files at run time, so it is the one library left out of the bundle.
  ssr: { noExternal: true, external: ['playwright-core'] },
  // Every chunk lies directly in dist/cli, so any of them finds the page at ../page.
  build: { ssr: 'src/cli/main.ts', outDir: 'dist/cli', assetsDir: '', target: 'node20' },
});
