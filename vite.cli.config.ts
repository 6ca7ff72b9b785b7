import { defineConfig } from 'vite';
import { declarations } from './scripts/build/declarations.ts';

const LIBRARY = 'src/library/index.ts';

export default defineConfig({
  publicDir: false,
  plugins: [declarations(LIBRARY)],
  // Playwright finds its own files at run time, so it is the one library left out of the bundle.
  ssr: { noExternal: true, external: ['playwright-core'] },
  // Every chunk lies directly in dist/cli, so any of them finds the page at ../page.
  build: {
    ssr: true,
    outDir: 'dist/cli',
    assetsDir: '',
    target: 'node20',
    rolldownOptions: {
      input: { main: 'src/cli/main.ts', program: 'src/cli/program.ts', library: LIBRARY },
    },
  },
});
