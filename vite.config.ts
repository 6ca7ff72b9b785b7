import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';
import { contentPolicy } from './scripts/build/content-policy';

export default defineConfig({
  // Relative URLs let the build run from any sub-path of a static host.
  base: './',
  plugins: [svelte(), contentPolicy()],
  worker: { format: 'es' },
  // The dev server reloads the page, and any test in it, when it first meets a dependency that
  // only a worker or a lazy import needs.
  optimizeDeps: {
    include: [
      '@e965/xlsx',
      '@exodus/bytes/base32.js',
      '@exodus/bytes/base64.js',
      '@exodus/bytes/encoding.js',
      '@huggingface/tokenizers',
      '@huggingface/transformers',
      '@noble/hashes/sha2.js',
      '@noble/hashes/utils.js',
      '@pydantic/genai-prices',
      '@zip.js/zip.js/lib/zip-core-custom.js',
      'chardet',
      'comlink',
      'entities',
      'entities/decode',
      'fastest-levenshtein',
      'hyparquet',
      'hyparquet-compressors',
      'idb',
      'jsonrepair',
      'mediabunny',
      'papaparse',
      'uqr',
      'zod',
    ],
  },
  build: {
    outDir: 'dist/page',
    // The large chunks (WordNet, prices, the model runtime) load only when they are needed.
    chunkSizeWarningLimit: 1500,
    rolldownOptions: { input: ['index.html', 'headless.html'], checks: { bundlerTimings: false } },
  },
});
