import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig, type Rolldown } from 'vite';
import { bootScript } from './scripts/build/boot-script.ts';
import { contentPolicy } from './scripts/build/content-policy.ts';
import { offlineWorker } from './scripts/build/offline-worker.ts';
import { phonePage } from './scripts/build/phone-page.ts';
import { publishedPage } from './scripts/build/published-page.ts';
import { sharedChunkNames } from './scripts/build/shared-chunks.ts';

const output: Rolldown.OutputOptions = {
  // Many hosts do not know that .mjs is JavaScript, and a browser then refuses to run it.
  assetFileNames: ({ names }) =>
    `assets/[name]-[hash]${names[0]?.endsWith('.mjs') ? '.js' : '[extname]'}`,
};

const checks = { bundlerTimings: false };

export default defineConfig({
  // Relative URLs let the build run from any sub-path of a static host.
  base: './',
  plugins: [svelte(), bootScript(), publishedPage(), offlineWorker(), phonePage(), contentPolicy()],
  worker: { format: 'es', rolldownOptions: { output, checks } },
  // WebAssembly threads, also for `npm run dev` and the tests that run in a browser.
  server: {
    headers: {
      'Cross-Origin-Opener-Policy': 'same-origin',
      'Cross-Origin-Embedder-Policy': 'credentialless',
    },
  },
  // The dev server reloads the page, and any test in it, when it first meets a dependency that
  // only a worker or a lazy import needs.
  optimizeDeps: {
    exclude: ['@ffmpeg/core'],
    include: [
      '@e965/xlsx',
      '@exodus/bytes/base32.js',
      '@exodus/bytes/base64.js',
      '@exodus/bytes/encoding.js',
      '@exodus/bytes/single-byte.js',
      '@huggingface/tokenizers',
      '@huggingface/transformers',
      '@noble/ciphers/chacha.js',
      '@noble/ciphers/utils.js',
      '@noble/curves/ed25519.js',
      '@noble/hashes/hkdf.js',
      '@noble/hashes/sha2.js',
      '@noble/hashes/utils.js',
      '@pydantic/genai-prices',
      '@zip.js/zip.js/lib/zip-core-custom.js',
      'chardet',
      'comlink',
      'entities',
      'entities/decode',
      'fastest-levenshtein',
      'fflate',
      'fzstd',
      'hyparquet',
      'hyparquet-compressors',
      'hyparquet/src/column.js',
      'idb',
      'jsonrepair',
      'lru-cache',
      'mediabunny',
      'mqtt',
      'onnxruntime-web/webgpu',
      'papaparse',
      'uqr',
      'watr/compile',
      'zod',
    ],
  },
  build: {
    outDir: 'dist/page',
    // The large chunks (WordNet, prices, the model runtime) load only when they are needed.
    chunkSizeWarningLimit: 1500,
    cssCodeSplit: false,
    reportCompressedSize: false,
    rolldownOptions: {
      input: ['index.html', 'headless.html'],
      output: {
        ...output,
        codeSplitting: {
          groups: [
            { name: sharedChunkNames(), minShareCount: 2, includeDependenciesRecursively: false },
          ],
        },
      },
      preserveEntrySignatures: false,
      checks,
    },
  },
});
